import fs from 'node:fs';
import { sandboxingHarness } from '@crewline/harness';
import { locateHome, loginFor, readLogins, type Environment } from '@crewline/home';
import { BusError, type ProjectIdentity } from '@crewline/protocol/wire';
import { checkoutAt, type Checkout } from './checkout.ts';
import { keysOf, projectOf, recordOf, remoteOf } from './detect-project.ts';
import { readRecord, writeRecord } from './known-checkouts.ts';
import { resolveOrigin } from './resolve-origin.ts';

/** From now on this folder's checkout keeps the project that it has. Only the first call writes anything. */
export function rememberProject(cwd: string, env: Environment): void {
  const checkout = checkoutAt(cwd);
  const known = recordOf(checkout, env);
  if (known && known.id === checkout.id && known.root === checkout.root && known.origin === checkout.origin) return;
  try {
    // Neither a script that is given its bus by a variable, nor a command in a sandbox, makes a home.
    if ((env.CREWLINE_URL ?? sandboxingHarness(env)) && !fs.existsSync(locateHome(env).directory)) return;
    store(checkout, projectOf(checkout, env), known?.isChosen, env);
  } catch {
    // A sandbox may forbid the write. The call goes on, and the next one from outside the sandbox makes up for it.
  }
}

/** Puts this folder's checkout in a project that a person has named. */
export function chooseProject(cwd: string, project: ProjectIdentity, env: Environment): void {
  try {
    store(checkoutAt(cwd), project, true, env);
  } catch (cause) {
    const message = `Cannot write in ${locateHome(env).checkouts} (${(cause as Error).message}). Make it a folder that you can write.`;
    throw new BusError('home_unwritable', message, {}, { cause });
  }
}

function store(checkout: Checkout, project: ProjectIdentity, isChosen: boolean | undefined, env: Environment): void {
  const { id, root, origin } = checkout;
  if (id === undefined) return;
  // Later clones of its origin join its project. Another checkout's claim to that origin stands, and a new origin is not
  // enough to send those clones to a team's bus.
  const isRemote = loginFor(readLogins(locateHome(env)), project) !== undefined;
  const origins = (remoteOf(checkout, resolveOrigin(checkout, env))?.keys ?? [])
    .filter((key) => isChosen === true || !isRemote || keysOf(project).includes(key))
    .map((originKey) => ({ originKey }))
    .filter((name) => (readRecord(env, name)?.id ?? id) === id);
  // The id comes last, so that a crash before it leaves a checkout that is remembered again.
  writeRecord(env, [...origins, { root }, { id }], { id, root, origin, project, isChosen });
}
