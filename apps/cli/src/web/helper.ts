// The helper does for the person's browsers whatever needs git or a harness, since the daemon runs neither.
import fs from 'node:fs';
import path from 'node:path';
import type { Client } from '@crewline/client';
import { locateHome } from '@crewline/home';
import { BusError, LIMITS, toBusError, type Caller, type HelperAnswer } from '@crewline/protocol/wire';
import { installedHarnesses } from '@crewline/runner';
import { serveDetached, startDetached } from '../program/detached.ts';
import { clientFor, type Session } from '../program/session.ts';
import { carryOut } from './carry-out.ts';

const HOME_CHECK_MS = 5000;

/** It takes over from an earlier one, and so has this terminal's PATH and this version of Crewline. */
export async function startHelper(session: Session): Promise<void> {
  const { env, caller } = session;
  const log = path.join(locateHome(env).web, 'helper.log');
  const died = new BusError('cannot_start', `The station's helper died. Look at ${log}.`);
  const signal = session.untilInterrupted();
  const { letGo } = await startDetached({ command: ['web', 'helper'], env, log, order: caller, signal, died });
  await letGo();
}

export function runHelper({ env }: Session): Promise<void> {
  return serveDetached('web', async (caller: Caller, stopped, started) => {
    // It waits for a daemon that has stopped, and would do so for ever in a home that has been deleted.
    const orphaned = new AbortController();
    setInterval(() => fs.existsSync(locateHome(env).web) || orphaned.abort(), HOME_CHECK_MS).unref();
    const signal = AbortSignal.any([stopped, orphaned.signal]);
    const bus = clientFor(env, caller);
    const answering = new Set<Promise<void>>();
    let hasStarted = false;
    for await (const { requests } of bus.serveHelper({ harnesses: installedHarnesses(env) }, { signal })) {
      if (!hasStarted) started({});
      hasStarted = true;
      for (const { id, request } of requests) {
        const work = answer(bus, id, carryOut(bus, env, request)).finally(() => answering.delete(work));
        answering.add(work);
      }
    }
    await Promise.all(answering);
  });
}

async function answer(bus: Client, id: string, work: Promise<string>): Promise<void> {
  const { text, hasFailed } = await work.then(
    (done) => ({ text: done, hasFailed: false }),
    (error: unknown) => ({ text: toBusError(error).message, hasFailed: true }),
  );
  const isCut = text.length > LIMITS.helperAnswerLength;
  const whole: HelperAnswer = { text: text.slice(0, LIMITS.helperAnswerLength).toWellFormed(), isCut, hasFailed };
  // The page says that no answer came, and this line in the log says why.
  await bus.answerAsHelper({ id, answer: whole }).catch((error: unknown) => console.error(error));
}
