import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { locateHome, writeAtomically, type Environment } from '@crewline/home';
import { findProgram } from '@crewline/source-ladder';

const OPENERS = process.platform === 'darwin' ? ['open'] : ['wslview', 'xdg-open'];

/**
 * Gives why no browser was started, if none was. Any user of the machine can read a command line and use the link first,
 * so the browser is given a private file that leads to it.
 */
export async function openBrowser(url: string, env: Environment): Promise<string | undefined> {
  const candidates = [...(env.BROWSER?.split(path.delimiter) ?? []), ...OPENERS];
  const program = candidates.find((each) => each !== '' && findProgram(each, env));
  if (program === undefined) return 'No browser was found. Open the link yourself, or name one in BROWSER.';

  const file = path.join(locateHome(env).web, 'open.html');
  const escaped = url.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`);
  writeAtomically(file, `<!doctype html><title>Crewline</title><meta http-equiv="refresh" content="0;url=${escaped}">`);
  const child = spawn(program, [file], { env, detached: true, stdio: 'ignore' });
  child.unref();
  return once(child, 'spawn').then(
    () => undefined,
    (error: unknown) => `${program} could not be started (${String(error)}). Open the link yourself.`,
  );
}
