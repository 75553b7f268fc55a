import { randomBytes } from 'node:crypto';
import { createClient, type Client } from '@crewline/client';
import { locateHome, loginFor, readLogins, updateLogins, type Environment, type Login } from '@crewline/home';
import { chooseProject, explainProject, keysOf, type ProjectExplanation } from '@crewline/identity';
import { BusError, quote, type Output } from '@crewline/protocol/wire';
import { allPages } from '@crewline/station';
import { addressOf } from '../login/address.ts';
import { busText } from '../login/views.ts';
import { clientFor, type Session } from '../program/session.ts';
import { requireFolder, showProject } from './show-project.ts';

export interface UseOptions {
  new?: true;
  /** An address, or `local`. */
  bus?: string;
}

/** A bus that a folder could be on, with what it has. */
interface Candidate extends Output<'projects'> {
  bus: Client;
  login?: Login;
}

export async function useProject(session: Session, name: string, options: UseOptions): Promise<void> {
  const { env } = session;
  const cwd = requireFolder();
  const here = explainProject(cwd, env);
  const candidates = await candidatesFor(name, here, options, env);
  const chosen = options.new ? busForNew(name, candidates) : busThatHas(name, candidates);
  const key = await keyOn(chosen, name, here);
  const { login } = chosen;
  if (login) {
    const withKey = (stored: Login): Login => ({
      ...stored,
      projects: stored.projects.map((project) => (project.name === name ? { name, key } : project)),
    });
    await updateLogins(locateHome(env), (logins) =>
      logins.map((each) => (each.url === login.url ? withKey(each) : each)),
    );
  }
  refuseOtherBus(chosen, { name, key }, env);
  const warnings = await leftBehind(here, key, env);
  chooseProject(cwd, { key, name }, env);
  await showProject(session, warnings);
}

/** The bus of every folder that no login claims, then each login that has this name. */
async function candidatesFor(
  name: string,
  { project }: ProjectExplanation,
  options: UseOptions,
  env: Environment,
): Promise<Candidate[]> {
  const logins = env.CREWLINE_URL || options.new ? [] : readLogins(locateHome(env));
  const buses = [
    { bus: clientFor(env, { project }, { key: '', name }) },
    ...logins
      .filter(({ projects }) => projects.some((each) => each.name === name))
      .map((login) => ({ login, bus: createClient({ remote: login, caller: { project } }) })),
  ];
  const wanted = options.bus === undefined || options.bus === 'local' ? undefined : addressOf(options.bus);
  const named = buses.filter(({ bus }) => options.bus === undefined || bus.url === wanted);
  if (named.length === 0) {
    const message = `This folder cannot be in ${quote(name)} on ${busText(wanted)}. Leave out --bus, or log in with a token for that project.`;
    throw new BusError('unknown_login', message);
  }
  return Promise.all(named.map(async (candidate) => ({ ...candidate, ...(await candidate.bus.projects({})) })));
}

function busForNew(name: string, [usual]: Candidate[]): Candidate {
  if (usual && !usual.projects.some((project) => project.name === name)) return usual;
  const message = `There is a project ${quote(name)} already. Choose another name, or leave out --new to join it.`;
  throw new BusError('project_taken', message, { project: name });
}

function busThatHas(name: string, candidates: Candidate[]): Candidate {
  const having = candidates.filter(({ projects }) => projects.some((project) => project.name === name));
  // Nobody asks to move a folder to where it is, unless that is the only one.
  const [only, other] = having.length > 1 ? having.filter(({ login, current }) => login ?? current !== name) : having;
  if (only && !other) return only;
  if (only) {
    const buses = having.map(({ bus }) => bus.url ?? 'local');
    const message = `Several buses have a project ${quote(name)}. Add ${buses.map((bus) => `--bus ${bus}`).join(' or ')}.`;
    throw new BusError('ambiguous_project', message, { candidates: buses });
  }
  const names = candidates.flatMap(({ projects }) => projects.map((project) => project.name));
  const known = names.length > 0 ? `Name one of ${names.slice(0, 20).join(', ')}, or add` : 'Add';
  throw new BusError('unknown_project', `No project is called ${quote(name)}. ${known} --new to make it.`, {
    candidates: names,
  });
}

/** A project that has no key gets this folder's origin, unless that is another project's. */
async function keyOn({ bus, projects }: Candidate, name: string, here: ProjectExplanation): Promise<string> {
  const stored = projects.find((project) => project.name === name)?.key;
  if (stored) return stored;
  const ofOrigin = here.ofOrigin?.key;
  const isFree = ofOrigin !== undefined && !projects.some(({ key }) => key === ofOrigin);
  const key = isFree ? ofOrigin : `${ofOrigin ?? here.root}+${randomBytes(4).toString('hex')}`;
  await bus.addProject({ name, key });
  return key;
}

/** A key decides the bus, so a local project whose key a login claims cannot be chosen. */
function refuseOtherBus({ bus }: Candidate, project: { name: string; key: string }, env: Environment): void {
  const url = env.CREWLINE_URL ? bus.url : loginFor(readLogins(locateHome(env)), project)?.url;
  if (url === bus.url) return;
  const message = `That project's repository is on ${busText(url)} by your login. Run "crewline logout", or make another project with --new.`;
  throw new BusError('project_taken', message, { project: project.name, bus: url });
}

/** Agents keep their project until they join again, and what they hold stays there. */
async function leftBehind({ project, root }: ProjectExplanation, key: string, env: Environment): Promise<string[]> {
  const bus = clientFor(env, { project });
  const { current, projects } = await bus.projects({});
  const before = projects.find(({ name }) => name === current);
  if (!before || before.key === key || !keysOf(project).includes(before.key ?? '')) return [];
  const agents = await allPages(
    (page) => bus.agents({ ...page, project: before.name }),
    (page) => page.agents.filter(({ worktree }) => worktree === root).map(({ alias }) => alias),
  );
  const rejoin = agents.length > 0 ? ` So do ${agents.join(', ')}, until they join again or are restarted.` : '';
  return [
    `The tasks, reservations and values of ${before.name} stay in that project, on ${busText(bus.url)}.${rejoin}`,
  ];
}
