// A README's example is its code blocks that have a `title="file"`. Each is written to that file, and the scripts among
// them run in order. In `example.ts`, a comment after a `console.log` is the line that it prints.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { lexer } from 'marked';
import { asNewUser } from './new-user.mjs';

export const PROGRAM = 'example.ts';

/** @param {string} folder Holds a README. */
export function titledBlocksIn(folder) {
  return lexer(fs.readFileSync(path.join(folder, 'README.md'), 'utf8')).flatMap((token) => {
    const file = token.type === 'code' && /title="(.+)"/.exec(token.lang ?? '')?.[1];
    return file ? [{ file, text: `${token.text}\n` }] : [];
  });
}

/** @param {string} folder A package. */
export function exampleIn(folder) {
  const blocks = titledBlocksIn(folder);
  assert.ok(
    blocks.some(({ file }) => file.startsWith('example.')),
    `${folder}/README.md has no code block with title="${PROGRAM}" or title="example.sh".`,
  );
  return blocks;
}

/**
 * @param {string} folder A package.
 * @param {string} bin The folder of the installed commands.
 * @param {string} [compiled] What `example.ts` was compiled to.
 */
export function runExample(folder, bin, compiled = PROGRAM) {
  return asNewUser(bin, async (user) => {
    for (const { file, text } of exampleIn(folder)) {
      fs.writeFileSync(path.join(user.home, file), text);
      if (file.endsWith('.sh')) await user.run('sh', '-e', file);
      if (file !== PROGRAM) continue;
      const promised = [...text.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, line]) => `${line}\n`);
      assert.notEqual(promised.length, 0, 'The example does not say what it prints.');
      assert.equal(await user.run('node', compiled), promised.join(''));
    }
  });
}
