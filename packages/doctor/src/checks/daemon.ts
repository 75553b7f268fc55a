import fs from 'node:fs';
import { createClient, type Client } from '@crewline/client';
import type { Home } from '@crewline/home';
import { detectProject } from '@crewline/identity';
import { isBusError, type DaemonStatus } from '@crewline/protocol/wire';
import type { CheckContext, DaemonSide } from '../check-context.ts';
import { isThere } from '../files.ts';
import { error, note, ok, skipped, warning, type Finding } from '../finding.ts';
import { withinLimits } from '../within-limits.ts';
import { causeOf, explained, RUN_FIX } from '../wording.ts';
import type { Outcome } from './reached.ts';
import { checkRemote } from './remote.ts';

interface Known {
  home: Home | undefined;
  side: DaemonSide | undefined;
  /** Nothing that a start depends on is wrong, and it would not upgrade the database. */
  mayStart: boolean;
}

export async function checkDaemon(context: CheckContext, { home, side, mayStart }: Known): Promise<Outcome> {
  const { env, cwd, timeoutMs } = context;
  const noHome = 'the home cannot be used';
  if (!env.CREWLINE_URL && !home) return { findings: [skipped('the daemon', noHome)], reached: noHome };

  let bus: Client;
  try {
    bus = createClient({ env, project: detectProject(cwd ?? '/', env) });
  } catch (failure) {
    const code = isBusError(failure, 'invalid_config') ? 'E-TKN-002' : 'E-DMN-002';
    return { findings: [error(code, ...explained(failure))], reached: 'it is unknown which bus is meant' };
  }
  if (bus.url !== undefined) return checkRemote(bus, bus.url, context);
  if (!home) return { findings: [skipped('the daemon', noHome)], reached: noHome };

  let status: DaemonStatus;
  try {
    // A daemon that is well answers this at once.
    status = await withinLimits({ ...context, timeoutMs: timeoutMs / 3 }, () => bus.daemon.status());
  } catch (failure) {
    return { findings: [unreachable(failure, home)], reached: 'the daemon does not answer' };
  }

  const reached = { bus, isLocal: true, settleMs: 0 };
  if (status.running) return { findings: [checkVersion(status, context, side)], reached };
  const absent = (finding: Finding, why: string): Outcome => ({ findings: [finding], reached: why });
  if (isThere(home.socket)) return absent(staleSocket(home, bus), 'no daemon runs');
  const idle = 'No daemon runs. Any command that needs it starts it.';
  if (![home.database, home.postgresMarker].some((file) => fs.existsSync(file)))
    return absent(ok('I-DMN-002', idle), 'no daemon runs and nothing is stored yet');
  if (!mayStart)
    return absent(note('N-DMN-003', 'No daemon runs, and none was started, for what is said above.'), 'no daemon runs');

  try {
    const { pid } = await withinLimits(context, () => startDaemon(context));
    const started = `No daemon ran, so one was started (pid ${String(pid)}), as any command would, to check the bus.`;
    return { findings: [note('N-DMN-001', started)], reached: { ...reached, settleMs: timeoutMs / 2 } };
  } catch (failure) {
    const message = `The daemon does not start: ${causeOf(failure)}.`;
    return absent(error('E-DMN-003', message, 'See why with: crewline daemon run'), 'the daemon does not start');
  }
}

/** Replaces an older one too. */
function startDaemon({ env, daemon }: CheckContext): Promise<DaemonStatus> {
  return createClient({ env, daemon }).daemon.start();
}

function unreachable(failure: unknown, home: Home): Finding {
  if (!isBusError(failure, 'timed_out', 'daemon_unresponsive')) return error('E-DMN-002', ...explained(failure));
  const fix = `Look at ${home.log}, and end the process that holds ${home.lock}. Acknowledged mail is on disk.`;
  return error('E-DMN-001', 'The daemon does not answer. It may be frozen.', fix);
}

function checkVersion({ pid, version }: DaemonStatus, context: CheckContext, side: DaemonSide | undefined): Finding {
  const own = context.daemon.version;
  const runs = `The daemon runs (pid ${String(pid)}, version ${String(version)})`;
  if (version === own) return ok('I-DMN-001', `${runs}.`);
  if (!side?.isNewer(own, version ?? own))
    return note('N-DMN-002', `${runs}, and this command is version ${own}.`, 'Upgrade whichever is older.');

  const outdated = `${runs}, and is older than this command (${own}).`;
  return warning('W-DMN-001', outdated, RUN_FIX, {
    description: `Replace the daemon with version ${own}`,
    run: () => startDaemon(context),
  });
}

function staleSocket({ socket }: Home, bus: Client): Finding {
  if (fs.lstatSync(socket).isDirectory())
    return error('E-DMN-003', `No daemon can start, since ${socket} is a folder.`, 'Move it away.');
  return warning('W-DMN-002', `Nothing listens at ${socket}: the last daemon was killed, or crashed.`, RUN_FIX, {
    description: `Remove the stale socket ${socket}`,
    // A daemon may have started since, and would stop if it lost its socket.
    run: async () => (await bus.daemon.status()).running || fs.rmSync(socket, { force: true }),
  });
}
