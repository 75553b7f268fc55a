import fs from 'node:fs';
import path from 'node:path';
import vm from 'node:vm';
import { locateHome, writeAtomically } from '@crewline/home';

/** A hash of the bundles, which the build fills in. V8 itself would take the cache of any source of the same length. */
declare const BUILD: string;

type Bundle = (module: object, load: NodeJS.Require, folder: string, importModule: (name: string) => unknown) => void;

/**
 * Runs a bundle with V8's code cache, since compiling it is most of what a command costs beyond Node itself. Node has
 * this built in only from 22. A cache that cannot be read or written costs time and nothing else.
 */
export function loadCompiled(
  name: string,
  use: string,
  env: NodeJS.ProcessEnv,
): { exports: unknown; keepCache: () => void } {
  const folder = import.meta.dirname;
  const filename = path.join(folder, name);
  const cacheName = `${use}-${BUILD}-${process.version}-${process.arch}.cache`;
  // Beside the code, or where that is not the user's to write, in their home.
  const inEither = <T>(action: (cacheFolder: string) => T): T | undefined =>
    attempt(() => action(folder)) ?? attempt(() => action(locateHome(env).directory));

  const cachedData = inEither((cacheFolder) => fs.readFileSync(path.join(cacheFolder, 'cache', cacheName)));
  const script = new vm.Script(fs.readFileSync(filename, 'latin1'), { filename, cachedData });
  const module = { exports: {} };
  (script.runInThisContext() as Bundle)(module, require, folder, (specifier) => import(specifier));

  function keepIn(cacheFolder: string): true {
    fs.accessSync(cacheFolder, fs.constants.W_OK);
    const cache = path.join(cacheFolder, 'cache');
    writeAtomically(path.join(cache, cacheName), script.createCachedData());
    for (const other of fs.readdirSync(cache))
      if (other.endsWith('.cache') && !other.includes(BUILD)) fs.rmSync(path.join(cache, other), { force: true });
    return true;
  }
  function keepCache(): void {
    if (script.cachedDataRejected !== false) inEither(keepIn);
  }
  return { exports: module.exports, keepCache };
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
