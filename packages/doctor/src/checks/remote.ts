import type { Client } from '@crewline/client';
import { isBusError, type Token } from '@crewline/protocol/wire';
import type { CheckContext } from '../check-context.ts';
import { error, note, ok, warning, type Finding } from '../finding.ts';
import { withinLimits } from '../within-limits.ts';
import { explained } from '../wording.ts';
import type { Outcome } from './reached.ts';

const EXPIRES_SOON_MS = 7 * 24 * 3_600_000;

/** A daemon on another machine is not this one's to start, stop or repair. */
export async function checkRemote(bus: Client, url: string, context: CheckContext): Promise<Outcome> {
  try {
    const [{ version }, token] = await withinLimits(
      context,
      async () => [await bus.daemon.status(), await tokenOf(bus)] as const,
    );
    const own = context.daemon.version;
    const runs = `The bus at ${url} answers (version ${String(version)})`;
    const daemon =
      version === own
        ? ok('I-DMN-001', `${runs}.`)
        : note('N-DMN-002', `${runs}, and this command is version ${own}.`, 'Upgrade whichever is older.');
    return {
      findings: [daemon, ...(token ? [checkExpiry(token, url)] : [])],
      reached: { bus, isLocal: false, settleMs: 0, token },
    };
  } catch (failure) {
    return { findings: [failed(failure, url)], reached: `the bus at ${url} cannot be used` };
  }
}

/** Undefined for a crew's member, and behind a proxy that needs no token. */
function tokenOf(bus: Client): Promise<Token | undefined> {
  return bus.ownToken({}).catch((failure: unknown) => {
    if (isBusError(failure, 'unknown_token', 'unknown_route')) return undefined;
    throw failure;
  });
}

function checkExpiry({ id, kind, name, projects, expires }: Token, url: string): Finding {
  const token = `The token ${id} (${kind} ${name}, ${projects.length > 0 ? projects.join(', ') : 'every project'})`;
  if (expires === null || Date.parse(expires) - Date.now() > EXPIRES_SOON_MS)
    return ok('I-TKN-001', `${token} is valid.`);
  return warning(
    'W-TKN-001',
    `${token} expires at ${expires}.`,
    `Ask the operator for a new one, and run: crewline login ${url}`,
  );
}

function failed(failure: unknown, url: string): Finding {
  if (isBusError(failure, 'timed_out'))
    return error('E-DMN-001', `The bus at ${url} does not answer.`, 'Check your network, and ask its operator.');
  if (isBusError(failure, 'invalid_token', 'token_required')) return error('E-TKN-001', ...explained(failure));
  return error(
    isBusError(failure, 'daemon_outdated', 'client_outdated') ? 'E-DMN-004' : 'E-DMN-002',
    ...explained(failure),
  );
}
