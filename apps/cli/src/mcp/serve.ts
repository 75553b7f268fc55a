import { serveHooks, untilSignalled } from '@crewline/conversation';
import { watchProcess } from '@crewline/harness';
import { locateHome, readSettings } from '@crewline/home';
import { describeMcpClient, inspectCaller, locatePatterns } from '@crewline/identity';
import { serveMcp } from '@crewline/mcp';
import { ownCommand, ownDaemon, VERSION } from '../installation.ts';
import { clientFor, type Session } from '../program/session.ts';

/** Serves the tools, and from the same process answers the harness's hooks. */
export async function serve(session: Session): Promise<void> {
  const { context, place, output, env } = session;
  const bus = clientFor(env, inspectCaller(context).caller);
  const settings = readSettings(locateHome(env));
  const harnessGone = new AbortController();
  let stopHooks: (() => Promise<void>) | undefined;
  await serveMcp({
    bus,
    busFor: (caller) => clientFor(env, caller),
    introduce(clientName) {
      const { isLeftAlone, adapter, harnessProcess, ...client } = describeMcpClient(clientName, settings, context);
      if (adapter && harnessProcess && !stopHooks) {
        watchProcess(harnessProcess, () => harnessGone.abort());
        stopHooks = serveHooks(adapter, harnessProcess, { env, commandFor: ownCommand, daemon: ownDaemon() });
      }
      if (isLeftAlone) return undefined;
      session.rememberProject();
      return { ...client, place, cwd: context.cwd };
    },
    locate: (typed, folder) => locatePatterns(typed, folder, env),
    env,
    version: VERSION,
    stdin: process.stdin,
    stdout: process.stdout,
    log: (line) => void output.note(`crewline: ${line}`),
    signal: AbortSignal.any([harnessGone.signal, untilSignalled()]),
  });
  await stopHooks?.();
}
