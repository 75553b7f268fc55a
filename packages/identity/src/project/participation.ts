import path from 'node:path';
import { realPath } from '@crewline/git';
import type { Environment, Settings } from '@crewline/home';
import { checkoutAt, folderId } from './checkout.ts';
import { keysOf, projectOf } from './detect-project.ts';
import { readRecord } from './known-checkouts.ts';
import { parseRemoteUrl } from './remote-url.ts';

/** Whether conversations in this folder join the bus. */
export function takesPart(settings: Settings, cwd: string, env: Environment): boolean {
  return (choiceFor(settings, cwd, env) ?? settings.projectDefault) === 'on';
}

/** The nearest choice that covers this folder, if one was made. */
export function choiceFor({ projects }: Settings, cwd: string, env: Environment): 'on' | 'off' | undefined {
  // Most users have made no choice, and every hook asks.
  if (Object.keys(projects).length === 0) return undefined;
  for (const key of keysCovering(realPath(path.resolve(cwd)), env))
    if (Object.hasOwn(projects, key)) return projects[key];
  return undefined;
}

/** Whether `takesPart` could ever look a choice up under this spelling. */
export function isProjectKey(key: string): boolean {
  if (path.isAbsolute(key)) return realPath(path.resolve(key)) === key;
  return !/^[~.]/.test(key) && parseRemoteUrl(`https://${key}`)?.key === key;
}

function* keysCovering(folder: string, env: Environment): Generator<string> {
  const checkout = checkoutAt(folder);
  const { root, gitDirectory } = checkout;
  // A choice for the root, as a plain folder, ranks below those for the folders inside it.
  yield* keysOf(projectOf(checkout, env)).filter((key) => key !== root);
  if (gitDirectory !== undefined) yield gitDirectory;
  for (const each of folderAndParents(folder)) {
    // A plain folder that was renamed has its choice under the name that it had then.
    const id = folderId(each);
    const known = id === undefined ? undefined : readRecord(env, { id });
    if (known && known.origin === undefined && !known.project.key.endsWith('.git')) yield known.project.key;
    yield each;
  }
}

function folderAndParents(folder: string): string[] {
  const parent = path.dirname(folder);
  return parent === folder ? [folder] : [folder, ...folderAndParents(parent)];
}
