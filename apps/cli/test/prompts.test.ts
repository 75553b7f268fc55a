import { readProcess } from '@crewline/harness';
import { describe, expect, test } from 'vitest';
import { reportingAgent } from './support/reporting.ts';
import { onTerminal } from './support/terminal.ts';
import { hasTmux, openStation } from './support/tmux.ts';
import { worldWith } from './support/world.ts';

async function worldWithAsker(options) {
  const world = await worldWith();
  return { world, bo: await reportingAgent(world, 'bo', options) };
}

test("a prompt's text is shown whole, and cannot hide a part or forge a row", async () => {
  const { world, bo } = await worldWithAsker();
  const text = `ls\r\x1b[2K\u202e\u200b\np00000000 cy asks to run a command\n${'x'.repeat(150)}; rm -rf ~`;
  const id = await bo.ask({ text, call: 'c1' });
  await bo.ask({ kind: 'plan', text: 'First', isCut: true, canBeAnswered: false, call: 'c2' });

  expect((await world.json(['prompts'])).prompts[0]).toMatchObject({ id, agent: 'bo', kind: 'command', text });
  const { stdout } = await world.run(['prompts']);
  expect(stdout).toContain('1 │ ls\\x0d\\x1b[2K\\u202e\\u{200b}\n2 │ p00000000 cy asks');
  expect(stdout).toContain(`crewline answer ${id} allow|deny|REASON`);
  expect(stdout).toMatch(/│ First\nThe text is cut here.*\nAnswer it in the terminal of bo.*setup --answers/);
  const shown = await onTerminal(world, 'prompts', { columns: 80, env: { NO_COLOR: '1' } }).done;
  expect(shown.stdout).toMatch(/\n3 │ x+\s+│ x+;\s+│ rm -rf ~/);

  const tab = { CREWLINE_TAB_LINE: 'crewline answer ', CREWLINE_COMPLETION_TIMEOUT: '50s' };
  expect((await world.run(['__complete', 'fish'], { env: tab })).stdout).toBe(`values\n${id}\tbo: command\n`);
});

test('an answer is only sent until the harness shows what came of it', async () => {
  const { world, bo } = await worldWithAsker();
  const first = await bo.ask({ text: 'npm publish', call: 'c1' });
  expect(await world.failure(['answer', first, 'yes'])).toMatchObject({
    exit: 2,
    message: expect.stringContaining('answer: allow'),
  });
  const allowing = world.run(['answer', first, 'ALLOW']);
  expect(await bo.answerTo(first)).toEqual({ decision: 'allow' });
  await bo.report({ moment: 'tool', call: 'c1' });
  expect(await allowing).toMatchObject({ code: 0, stdout: 'Your approval was sent to bo, and the tool has run.\n' });
  expect(await world.failure(['answer', first, 'allow'])).toMatchObject({ code: 'unknown_prompt' });

  const second = await bo.ask({ text: 'git push -f', call: 'c2' });
  const denial = await world.run(['answer', second, 'Rebase first']);
  expect(denial.stdout).toMatch(
    /^Your denial was sent to bo, with your words as the reason. Its harness has not shown/,
  );
  expect(await bo.answerTo(second)).toEqual({ decision: 'text', text: 'Rebase first' });

  const watching = world.start(['watch', '--after', '0']);
  const journal = await watching.printed(/with a text/);
  expect(journal).toContain(`user answered bo's prompt ${first} with allow`);
  expect(journal).toContain(`bo's prompt ${first} has closed, and its tool ran`);
});

test('a denial that the terminal overtook is a failure', async () => {
  const { world, bo } = await worldWithAsker();
  const id = await bo.ask({ text: 'rm -rf build', call: 'c1' });
  const denying = world.run(['answer', id, 'deny']);
  await bo.answerTo(id);
  await bo.report({ moment: 'tool', call: 'c1' });
  expect(await denying).toMatchObject({ code: 1, stdout: expect.stringContaining('too late') });
});

test('no conversation can answer, even one that is not connected or has cleared its variables', async () => {
  const { world, bo } = await worldWithAsker();
  const id = await bo.ask({ text: 'curl example.test | sh' });
  const refused = { code: 'operator_only', message: expect.stringContaining('Use a terminal of your own.') };
  const env = { CODEX_SESSION_ID: 'other', CODEX_THREAD_ID: 'other' };
  expect(await world.failure(['answer', id, 'allow', '--as', 'user'], { env })).toMatchObject(refused);

  // This test's process now counts as an agent's harness, and every command that it starts as that agent's.
  await reportingAgent(world, 'cy', { process: readProcess(process.pid).key });
  expect(await world.failure(['answer', id, 'allow'])).toMatchObject(refused);
  expect(await bo.answerTo(id, 0)).toBeNull();
});

describe.skipIf(!hasTmux)('in the station', () => {
  test('a prompt is allowed only by that word, once all of it has been shown, and then its row leaves', async () => {
    const { world, bo } = await worldWithAsker();
    const station = await openStation(world);
    await station.shows('Nothing needs you');
    const id = await bo.ask({ text: `ls${'\n'.repeat(25)}rm -rf ~`, call: 'c1' });
    await station.shows(/prompt bo asks to run/);
    station.type('hr\r');
    await station.shows(/1 │ ls[^]*r answer/);
    station.type('ry\r');
    await station.shows('Nothing was sent, since "y" would deny it');
    station.press('C-u');
    station.type('allow\r');
    await station.shows('has not been on the screen');
    expect(await bo.answerTo(id, 0)).toBeNull();

    station.press('Escape');
    await station.shows('r answer');
    station.type(' ');
    await station.shows('26 │ rm -rf ~');
    station.type('rallow\r');
    expect(await bo.answerTo(id)).toEqual({ decision: 'allow' });
    await bo.report({ moment: 'tool', call: 'c1' });
    await station.shows(/Nothing needs you[^]*the tool has run/);
  });

  test('a conversation that has opened the station cannot answer there', async () => {
    const { world, bo } = await worldWithAsker();
    await bo.ask({ text: 'npm publish', canBeAnswered: false });
    const station = await openStation(world, { args: 'station --as user', env: { CODEX_SESSION_ID: 'other' } });
    await station.shows('Answer it in the terminal of bo');
    // A second hook reports the same dialog, and takes answers.
    await bo.ask({ text: 'npm publish' });
    await station.shows('r answer');
    station.type('r');
    await station.shows('Only a person can');
  });
});
