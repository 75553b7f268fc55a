import { locateHome, readLogins, updateLogins, type Login } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { styled } from '../output/view.ts';
import type { Session } from '../program/session.ts';
import { addressOf } from './address.ts';
import { scopeText, variableWarnings } from './views.ts';

export async function logOut({ env, output }: Session, typed: string | undefined): Promise<void> {
  const home = locateHome(env);
  const logins = readLogins(home);
  if (typed === undefined && logins.length === 0)
    return output.show({ bus: null, projects: [], warnings: [] }, () => ['You are logged in to no bus.']);

  const login = choose(logins, typed === undefined ? undefined : addressOf(typed));
  await updateLogins(home, (stored) => stored.filter(({ url }) => url !== login.url));
  const warnings = variableWarnings(env);
  await output.show({ bus: login.url, projects: login.projects, warnings }, () => [
    ['Logged out of ', styled('cyan', login.url), `, which served ${scopeText(login)}.`],
    styled('dim', 'Restart any conversation that is open there. The token is valid until the operator revokes it.'),
  ]);
  await output.warn(warnings);
}

function choose(logins: Login[], address: string | undefined): Login {
  const [only, ...others] = logins.filter(({ url }) => (address ?? url) === url);
  if (only && others.length === 0) return only;
  const candidates = logins.map(({ url }) => url);
  const nextStep = candidates.length > 0 ? `Name one of: ${candidates.join(', ')}` : 'Nor to any other bus.';
  throw address === undefined
    ? new BusError('bad_usage', `You are logged in to several buses. ${nextStep}`, { candidates })
    : new BusError('unknown_login', `You are not logged in to ${address}. ${nextStep}`, { candidates });
}
