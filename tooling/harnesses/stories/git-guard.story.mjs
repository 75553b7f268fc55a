import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { able } from '../abilities.mjs';
import { PROMPTS } from '../model/script.mjs';
import { createStage } from '../rig/stage.mjs';

async function stageWithCommit() {
  const stage = await createStage();
  const sh = (line) => stage.run('sh', ['-c', line]);
  await sh(`mkdir src docs; echo first | tee src/cart.js docs/notes.md; git add .
    git -c user.name=test -c user.email=test@example.test commit -qm first`);
  async function start(harness) {
    const terminal = await stage.startUnattended(harness);
    return {
      ...terminal,
      /** Gives what the model got back. */
      async run(line, folder) {
        await terminal.prompt(`${PROMPTS.run} «${line}»${folder ? ` in ${folder}` : ''}`);
        await stage.becomes(terminal.alias, { activity: 'idle' });
        return stage.model.heard(harness, 'tool').at(-1);
      },
    };
  }
  return { stage, sh, start, read: (name) => fs.readFileSync(path.join(stage.project, name)) };
}

test.for(able('guardsGit'))(
  "%s is denied git reset --hard over another's changes, and may restore its own",
  async (harness) => {
    const { stage, start, read } = await stageWithCommit();
    const [other, own] = [await start(harness === 'claude' ? 'codex' : 'claude'), await start(harness)];
    await other.run('echo edited > src/cart.js');
    await own.run('echo mine > docs/notes.md');
    expect((await stage.crewline('changes')).changes.map(({ path: file, agent }) => [file, agent]).sort()).toEqual([
      ['docs/notes.md', own.alias],
      ['src/cart.js', other.alias],
    ]);

    // OpenCode hands its model an error as JSON.
    const denial = (await own.run('cd docs && git reset --hard')).replaceAll('\\"', '"');
    expect(denial).toContain(`"src/cart.js" (${other.alias})`);
    await own.run(/own files only, run: (.+?\.md)/.exec(denial)[1]);
    expect(String(read('docs/notes.md'))).toBe('first\n');
    expect(String(read('src/cart.js'))).toBe('edited\n');
  },
);

test.for(['codex', 'gemini', 'opencode', 'qwen'])(
  'the guard knows the folder in which %s runs a command',
  async (harness) => {
    const { stage, start, read } = await stageWithCommit();
    const [other, own] = [await start('claude'), await start(harness)];
    await other.run('echo edited > src/cart.js');
    expect(await own.run('git checkout -- cart.js', path.join(stage.project, 'src'))).toContain(other.alias);
    expect(await own.run('git checkout -- .', path.join(stage.project, 'docs'))).not.toContain(other.alias);
    expect(String(read('src/cart.js'))).toBe('edited\n');
  },
);

test("work that Codex's script destroys is restored byte for byte, and Claude is told", async () => {
  const { stage, sh, start, read } = await stageWithCommit();
  const [claude, codex] = [await start('claude'), await start('codex')];
  await claude.prompt(`${PROMPTS.write} ${path.join(stage.project, 'src/new.txt')}`);
  await claude.run('head -c 5000 /dev/urandom > src/cart.js');
  const before = [read('src/cart.js'), read('src/new.txt')];

  await sh('echo "git reset -q --hard; git clean -qfd" > ../tidy.sh');
  await codex.run('sh ../tidy.sh');
  expect(String(read('src/cart.js'))).toBe('first\n');
  const heard = () => stage.model.heard('claude', 'tool').join('\n');
  await expect.poll(heard).toContain('crewline snapshot restore');

  await stage.crewline('snapshot', 'restore', /crewline snapshot restore (\w+)/.exec(heard())[1]);
  expect([read('src/cart.js'), read('src/new.txt')]).toEqual(before);
});
