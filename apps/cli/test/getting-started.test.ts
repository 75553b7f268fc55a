import fs from 'node:fs';
import path from 'node:path';
import { marked } from 'marked';
import { expect, test } from 'vitest';
import { createWorld, CREWLINE } from './support/world.ts';

const PAGE = path.resolve(import.meta.dirname, '../../../docs/getting-started.md');

test('each command on the getting-started page works, and prints what the page shows', async () => {
  const { shell, root, env } = createWorld();
  const bin = path.join(root, 'bin');
  fs.mkdirSync(bin);
  fs.symlinkSync(CREWLINE, path.join(bin, 'crewline'));
  const blocks = marked.lexer(fs.readFileSync(PAGE, 'utf8')).filter(({ type }) => type === 'code');
  expect(new Set(blocks.map(({ lang }) => lang))).toEqual(new Set(['sh', 'text']));

  let printed = '';
  for (const { lang, text } of blocks) {
    if (lang === 'text') {
      expect(printed).toContain(text);
      continue;
    }
    const { code, stdout, stderr } = await shell(`set -e\n${text}`, { env: { PATH: `${bin}:${env.PATH}` } });
    expect(code, `${text}\n${stdout}${stderr}`).toBe(0);
    printed = stdout;
  }
});
