// Requests are stored, since a browser and its helper may be connected to different daemons of one bus.
import { hash, randomUUID } from 'node:crypto';
import { BusError, type BusEvent, type Output, type ParsedInput } from '@crewline/protocol';
import type { Change, ConnectionRecord, HelperRequestRecord } from '@crewline/store';
import { requireHuman } from '../../core/access/require-human.ts';
import { disconnect, reconnect } from '../../core/agents/presence.ts';
import type { Call, Runtime } from '../../core/runtime.ts';
import { findTaskFor } from '../../core/tasks/task-record.ts';
import type { View } from '../../engine/view.ts';

/** A helper whose machine was asleep must not carry out what the person has long given up on. */
const TAKEN_WITHIN_MS = 10_000;

/** For this long a repeated request gets the first one's answer. */
const KEPT_MS = 30 * 60_000;

const isHelpers = ({ kind }: ConnectionRecord): boolean => kind === 'helper';

const requestsOf = (view: View, person: string): Promise<HelperRequestRecord[]> =>
  view.read((store) => store.listHelperRequests(person));

const connectionOf = async (view: View, person: string): Promise<ConnectionRecord | undefined> =>
  (await view.read((store) => store.listConnections(person))).find(isHelpers);

function put(record: HelperRequestRecord, type?: 'helper.asked' | 'helper.answered'): Change {
  const { person, request } = record;
  const event: BusEvent | undefined = type && { type, kind: request.kind, task: request.task, person };
  return { type: 'put-helper-request', request: record, event };
}

const remove = ({ id }: { id: string }): Change => ({ type: 'remove-helper-request', id });

function noHelper(trouble: string): BusError {
  return new BusError('no_helper', `The helper on your computer ${trouble}. There, run: crewline web`);
}

export async function helper({ view }: Runtime, _input: unknown, { caller }: Call): Promise<Output<'helper'>> {
  const connection = await connectionOf(view, (await requireHuman(view, caller, 'have a helper')).alias);
  return { isRunning: connection !== undefined, harnesses: connection?.holder?.split(',').filter(Boolean) ?? [] };
}

/** Yields at once, and then whenever it has taken requests. */
export async function* serveHelper(
  runtime: Runtime,
  { harnesses }: ParsedInput<'serveHelper'>,
  { caller, signal }: Call,
): AsyncIterable<Output<'serveHelper'>> {
  const { view, journal, daemon } = runtime;
  const { alias } = await requireHuman(view, caller, 'run a helper');
  const id = randomUUID();
  const add = { id, alias, daemon, kind: 'helper', hearsMail: false, holder: harnesses.join(), pid: null } as const;
  await reconnect(runtime, alias, { add, remove: isHelpers });

  const waitingIn = async (now: View): Promise<HelperRequestRecord[]> =>
    (await requestsOf(now, alias)).filter(({ isTaken, askedAt }) => !isTaken && now.now - askedAt < TAKEN_WITHIN_MS);
  const isRetired = async (): Promise<boolean> => (await connectionOf(view, alias))?.id !== id;
  const hasNews = async (): Promise<boolean> => (await isRetired()) || (await waitingIn(view)).length > 0;
  try {
    yield { requests: [] };
    while ((await journal.until(`agent ${alias}`, hasNews, { signal })) && !(await isRetired())) {
      const taken = await runtime.write(async (batch) => {
        const waiting = await waitingIn(batch);
        return { changes: waiting.map((record) => put({ ...record, isTaken: true })), result: waiting };
      });
      yield { requests: taken.map((record) => ({ id: record.id, request: record.request })) };
    }
  } finally {
    if (!journal.closed) await disconnect(runtime, { id, alias });
  }
}

export async function askHelper(
  runtime: Runtime,
  { request, wait }: ParsedInput<'askHelper'>,
  { caller, key = randomUUID(), signal }: Call,
): Promise<Output<'askHelper'>> {
  const { view, journal } = runtime;
  const person = await requireHuman(view, caller, 'ask a helper');
  const { alias } = person;
  const id = hash('sha256', JSON.stringify([alias, key, request]));
  await runtime.write(async (batch) => {
    await findTaskFor(batch, person, request.task);
    const earlier = await requestsOf(batch, alias);
    if (earlier.some((record) => record.id === id)) return { changes: [], result: undefined };
    if (!(await connectionOf(batch, alias))) throw noHelper('is not running');
    const record = { id, person: alias, request, askedAt: batch.now, isTaken: false };
    const old = earlier.filter(({ askedAt }) => batch.now - askedAt > KEPT_MS);
    return { changes: [...old.map(remove), put(record, 'helper.asked')], result: undefined };
  });

  const find = async (now: View): Promise<HelperRequestRecord | undefined> =>
    (await requestsOf(now, alias)).find((record) => record.id === id);
  const isOver = async (): Promise<boolean> =>
    (await find(view))?.answer !== undefined || !(await connectionOf(view, alias));
  await journal.until(`agent ${alias}`, isOver, { timeoutMs: wait * 1000, signal });

  const last = await runtime.write(async (batch) => {
    const record = await find(batch);
    // A diff is large, and does no harm if it is read again.
    const isKept = record?.isTaken && request.kind !== 'diff';
    return { changes: isKept ? [] : [remove({ id })], result: record };
  });
  if (last?.answer) return last.answer;
  const mayHaveActed = last?.isTaken && request.kind !== 'diff';
  throw noHelper(mayHaveActed ? `has not said how it went, so look at ${request.task} first` : 'does not answer');
}

export function answerAsHelper(
  runtime: Runtime,
  { id, answer }: ParsedInput<'answerAsHelper'>,
  { caller }: Call,
): Promise<Output<'answerAsHelper'>> {
  return runtime.write(async (batch) => {
    const { alias } = await requireHuman(batch, caller, 'answer as a helper');
    const record = (await requestsOf(batch, alias)).find((each) => each.id === id && !each.answer);
    return { changes: record ? [put({ ...record, answer }, 'helper.answered')] : [], result: {} };
  });
}
