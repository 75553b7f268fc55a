import { locateHome, type Home } from '@crewline/home';
import { isBusError } from '@crewline/protocol/wire';
import type { CheckContext } from './check-context.ts';
import { checkAgents } from './checks/agents.ts';
import { checkDaemon } from './checks/daemon.ts';
import { checkDatabase, checkSearchIndex } from './checks/database.ts';
import { checkDisk } from './checks/disk.ts';
import { checkDriver } from './checks/driver.ts';
import { checkHarnesses } from './checks/harnesses.ts';
import { checkHome } from './checks/home.ts';
import { checkLauncher } from './checks/launcher.ts';
import { checkLinks } from './checks/links.ts';
import { checkMail } from './checks/mail.ts';
import { checkNode } from './checks/node.ts';
import { checkNotifications } from './checks/notifications.ts';
import { checkPostgres } from './checks/postgres.ts';
import { checkProject } from './checks/project.ts';
import type { Reached } from './checks/reached.ts';
import { checkRoster } from './checks/roster.ts';
import { checkRoundTrip } from './checks/round-trip.ts';
import { checkSettings } from './checks/settings.ts';
import { checkSources } from './checks/sources.ts';
import { checkVaults } from './checks/vaults.ts';
import { error, hasError, skipped, type Finding } from './finding.ts';
import { withinLimits } from './within-limits.ts';
import { causeOf, explained } from './wording.ts';

const TEAMMATE_CHECKS = { agents: checkAgents, mail: checkMail };
const BUS_CHECKS = { ...TEAMMATE_CHECKS, vaults: checkVaults, 'AMQ links': checkLinks };
const ON_THE_BUS = 'agents, mail, vaults and AMQ links';

/** Runs every check once. */
export async function examine(context: CheckContext): Promise<Finding[]> {
  const node = await attempt('Node', () => checkNode(context));
  const { findings: driver, side } = await checkDriver(context);
  const { findings: place, home } = await findHome(context);
  const inHome = (what: string, check: (home: Home) => Finding[] | Promise<Finding[]>): Promise<Finding[]> =>
    attempt(what, () => (home ? check(home) : [skipped(what, 'the home cannot be used')]));
  const noDriver = (what: string): Finding[] => [skipped(what, 'the driver does not load')];

  // These block the thread, so they come before anything that runs against a timer.
  const database = await inHome('the database', async (at) => {
    if (!side) return noDriver('the database');
    return (await withinLimits(context, () => checkPostgres(at, side, context))) ?? checkDatabase(at, side);
  });
  const local = await Promise.all([
    inHome('the search index', (at) => (side ? checkSearchIndex(at, side) : noDriver('the search index'))),
    inHome('the disk', checkDisk),
    inHome('the harnesses', (at) => checkHarnesses(at, context)),
    inHome('the launcher', (at) => checkLauncher(at, context)),
  ]);
  const settings = await inHome('the settings', (at) => checkSettings(at, side, context));
  const notifications = await inHome('the notifications', checkNotifications);
  const roster = await attempt('the roster', () => checkRoster(context));

  // The first finding is about the database itself. Any others are about the way to it, and stop no daemon.
  const mayStart = !hasError([...node, ...place, ...settings]) && database[0]?.severity === 'ok';
  const live = await Promise.all([
    attempt(`the daemon, ${ON_THE_BUS}`, async () => {
      const { findings, reached } = await checkDaemon(context, { home, side, mayStart });
      const project = await attempt('the project', () => withinLimits(context, () => checkProject(context, reached)));
      return [...findings, ...project, ...(await examineBus(context, reached))];
    }),
    attempt('the round trip', () => checkRoundTrip(home, context)),
    attempt('the source overrides', () => withinLimits(context, () => checkSources(context))),
  ]);
  return [node, driver, place, settings, notifications, database, ...local, ...live, roster].flat();
}

/** Gives no home unless the other checks can look into it. */
async function findHome({ env }: CheckContext): Promise<{ findings: Finding[]; home?: Home }> {
  let home: Home | undefined;
  const findings = await attempt('the home', () => {
    let located: Home;
    try {
      located = locateHome(env);
    } catch (failure) {
      return [error('E-HOM-001', ...explained(failure))];
    }
    const { findings, isUsable } = checkHome(located);
    if (isUsable) home = located;
    return findings;
  });
  return { findings, home };
}

async function examineBus(context: CheckContext, reached: Reached | string): Promise<Finding[]> {
  if (typeof reached === 'string') return [skipped(ON_THE_BUS, reached)];
  // Only the operator could mend a vault or a link.
  const isOperator = (reached.token?.kind ?? 'operator') === 'operator';
  const checks = Object.entries(isOperator ? BUS_CHECKS : TEAMMATE_CHECKS).map(([what, check]) =>
    attempt(what, () =>
      withinLimits(context, () => check(reached)).catch((failure: unknown) => {
        if (isBusError(failure, 'unknown_route')) return [skipped(what, 'this daemon is too old to have them')];
        throw failure;
      }),
    ),
  );
  return (await Promise.all(checks)).flat();
}

async function attempt(what: string, check: () => Finding[] | Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (failure) {
    const fix = 'Mend what it names and any other error here, then run this again. If it stays, please report it.';
    return [error('E-DOC-001', `Could not check ${what}: ${causeOf(failure)}.`, fix)];
  }
}
