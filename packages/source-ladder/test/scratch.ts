import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { onTestFinished } from 'vitest';

/** A home with these files, and the options that make the ladder use nothing else. A script is executable. */
export function scratch(files = {}) {
  const home = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'ladder-')));
  onTestFinished(() => fs.rmSync(home, { recursive: true, force: true }));
  const at = (file) => path.join(home, file);
  function write(file, text) {
    fs.mkdirSync(path.dirname(at(file)), { recursive: true });
    fs.writeFileSync(at(file), text, { mode: String(text).startsWith('#!') ? 0o755 : 0o644 });
  }
  for (const [file, text] of Object.entries(files)) write(file, text);
  const config = at('.source-resolver/config.json');
  return { home, at, write, config, options: { cwd: home, env: { HOME: home, PATH: `${at('bin')}:/usr/bin:/bin` } } };
}
