import { shellQuote } from '@crewline/harness';
import { locateHome, loginFor, readLogins, updateLogins, type Login, type LoginProject } from '@crewline/home';
import { projectAt } from '@crewline/identity';
import { BusError } from '@crewline/protocol/wire';
import { dateAndTime } from '@crewline/station';
import { styled } from '../output/view.ts';
import type { Session } from '../program/session.ts';
import { doubtsAbout } from '../project/doubts.ts';
import { holderOf } from '../views/tokens.ts';
import { addressOf, isExposed } from './address.ts';
import { checkToken, readCertificates } from './check-token.ts';
import { claimByThisFolder } from './claim-project.ts';
import { readToken } from './read-token.ts';
import { busText, scopeText, variableWarnings } from './views.ts';

export interface LoginOptions {
  token?: string;
  ca?: string;
  insecureHttp?: true;
}

export async function logIn(session: Session, typed: string, options: LoginOptions): Promise<void> {
  const { env, output } = session;
  const url = addressOf(typed);
  if (isExposed(url) && !options.insecureHttp) {
    const message = `Plain HTTP to ${url} would show your token and mail to the network. Use https://, or on a network that you trust add --insecure-http.`;
    throw new BusError('bad_usage', message);
  }
  if (options.ca !== undefined && url.startsWith('http:'))
    throw new BusError('bad_usage', 'Plain HTTP has no certificate to check. Use https://, or drop --ca.');

  const home = locateHome(env);
  const before = readLogins(home).find((stored) => stored.url === url);
  const trusted =
    options.ca === undefined ? await usualTrust(session, url, before) : [await readCertificates(options.ca)];
  const token = await readToken(options.token, env);
  const { own, ca } = await checkToken(url, token, trusted);
  const { id, kind, name, expires } = own;
  const issued: Login = { url, token, ca, projects: own.folders };
  for (const other of readLogins(home)) if (other.url !== url) refuseOverlap(issued, other);
  const { login, claimed } = await claimByThisFolder(issued, kind, session.context);
  const { projects } = login;
  await updateLogins(home, (logins) => {
    const others = logins.filter((stored) => stored.url !== url);
    for (const other of others) refuseOverlap(login, other);
    return [...others, login];
  });

  const folder = projectAt(session.context.cwd, env);
  const here = loginFor(readLogins(home), folder)?.url;
  const warnings = [
    ...lostProjects(before, login),
    ...unclaimed(login),
    ...doubtsAbout(session.context),
    ...variableWarnings(env),
  ];
  const result = { bus: url, id, kind, name, expires, projects, appliesHere: here === url, warnings };
  await output.show(result, () => [
    ['Logged in to ', styled('cyan', url), ` as ${holderOf(own)}${expires ? `, until ${dateAndTime(expires)}` : ''}.`],
    `It applies to ${scopeText(login)}. ${here === url ? 'This folder is on that bus now.' : `This folder stays on ${busText(here)}.`}`,
    ...(claimed ? [`The project ${claimed.name} had no repository, and is now this one: ${claimed.key}.`] : []),
    styled('dim', 'Restart any conversation that is open there.'),
  ]);
  await output.warn(warnings);
}

/** Hooks get no NODE_EXTRA_CA_CERTS, so a bus that depends on it must have those certificates stored. */
async function usualTrust({ env }: Session, url: string, before: Login | undefined): Promise<(string | undefined)[]> {
  const file = url.startsWith('https:') ? env.NODE_EXTRA_CA_CERTS : undefined;
  const extra = file ? await readCertificates(file).catch(() => undefined) : undefined;
  return [...[before?.ca, extra].filter((ca) => ca !== undefined), undefined];
}

function refuseOverlap({ projects }: Login, other: Login): void {
  const isSame = (a: LoginProject, b: LoginProject): boolean =>
    a.key === null || b.key === null ? a.name === b.name : a.key === b.key;
  const shared = projects.find((ours) => other.projects.some((theirs) => isSame(ours, theirs)));
  if (!shared && projects.length + other.projects.length > 0) return;
  throw new BusError(
    'project_taken',
    `${shared ? `The project ${shared.name}` : 'Every folder'} is on the bus at ${other.url} already, and can be on only one. First run: crewline logout ${other.url}`,
    { project: shared?.name, bus: other.url },
  );
}

function lostProjects(before: Login | undefined, { projects }: Login): string[] {
  if (!before || projects.length === 0) return [];
  const isKept = ({ name }: LoginProject): boolean => projects.some((project) => project.name === name);
  if (before.projects.length > 0 && before.projects.every(isKept)) return [];
  return [`This replaces your login for ${scopeText(before)}. What it does not cover has left that bus.`];
}

function unclaimed({ projects }: Login): string[] {
  return projects
    .filter(({ key }) => key === null)
    .map(
      ({ name }) => `No repository is ${name} yet. In your clone of it, run: crewline project use ${shellQuote(name)}`,
    );
}
