import { expect, test } from 'vitest';
import { conversation, settle } from './conversation.ts';
import { refusal, testBus } from './test-bus.ts';

const ASKED = { kind: 'command', text: 'rm -r build', call: 'Bash 1', canBeAnswered: true };

async function atPrompt(fields = {}) {
  const world = await testBus({ ada: {} });
  const cy = await conversation(world, 'cy', { isWatched: true });
  const ask = async (more) => (await cy.report('permission', { asked: { ...ASKED, ...fields, ...more } })).promptId;
  const open = async () => (await world.user.prompts()).prompts;
  const answer = (id, decision, more) => world.user.answerPrompt({ id, decision, ...more });
  return { world, cy, id: await ask(), ask, open, answer };
}

test('a prompt lasts however long nobody answers, and past the end of another tool', async () => {
  const { world, cy, id, open } = await atPrompt();
  await world.clock.advance(8 * 60 * 60_000);
  await settle(world);
  await cy.report('tool', { call: 'Read 2' });
  expect(await open()).toMatchObject([{ id, agent: 'cy', kind: 'command', text: 'rm -r build', sent: null }]);
  expect(await cy.bus.awaitAnswer({ id })).toEqual({ isOpen: true, answer: null });
});

test.for([
  ['its tool has run', 'ran', (cy) => cy.report('tool', { call: ASKED.call })],
  ['its dialog has closed', 'closed', (cy, id) => cy.bus.observe({ closedPrompts: [id] })],
  ['its turn is interrupted', 'abandoned', (cy) => cy.report('interrupt')],
  ['its agent leaves', 'abandoned', (cy) => cy.report('end')],
])('an answer is only sent, until %s', async ([, outcome, happen]) => {
  const { world, cy, id, open, answer } = await atPrompt();
  const answering = answer(id, 'allow', { wait: 60 });
  expect((await cy.bus.awaitAnswer({ id, wait: 60 })).answer).toEqual({ decision: 'allow' });
  expect(await open()).toMatchObject([{ sent: 'allow' }]);
  await happen(cy, id);
  expect([(await answering).outcome, await open()]).toEqual([outcome, []]);
  expect(await world.event({ type: 'prompt.answered' })).toMatchObject({ prompt: id, decision: 'allow' });
});

test('the first answer wins, and holds for that one prompt', async () => {
  const { cy, id, ask, answer } = await atPrompt();
  expect(await ask()).toBe(id);
  await answer(id, 'allow');
  expect((await refusal(answer(id, 'deny'))).code).toBe('cannot_answer');

  const again = await ask();
  expect(again).not.toBe(id);
  expect(await cy.bus.awaitAnswer({ id: again })).toEqual({ isOpen: true, answer: null });
  expect((await refusal(answer(id, 'allow'))).code).toBe('unknown_prompt');
});

test.for([
  ['only_shown', { canBeAnswered: false }],
  ['is_cut', { isCut: true }],
  ['needs_text', { kind: 'question' }],
])('an allow is refused as %s', async ([reason, fields]) => {
  const { id, answer } = await atPrompt(fields);
  expect(await refusal(answer(id, 'allow'))).toMatchObject({ code: 'cannot_answer', details: { reason } });
});

test('no agent answers or sees a prompt, and no process below one answers', async () => {
  const { world, cy, id, open, answer } = await atPrompt();
  const attempts = [
    ...[cy.bus, world.ada].flatMap((bus) => [bus.answerPrompt({ id, decision: 'allow' }), bus.prompts(), bus.log()]),
    answer(id, 'allow', { ancestors: ['shell-1', 'cy-1'] }),
  ];
  expect(new Set((await Promise.all(attempts.map(refusal))).map(({ code }) => code))).toEqual(
    new Set(['operator_only']),
  );
  expect(await open()).toMatchObject([{ sent: null }]);
  expect(await world.ada.awaitAnswer({ id })).toEqual({ isOpen: false, answer: null });
  expect(JSON.stringify([await world.ada.agents(), await world.user.journal()])).not.toContain('rm -r');
});

test("a teammate's prompt is theirs alone, and not even the operator's", async () => {
  const world = await testBus({});
  const { token } = await world.user.createToken({ name: 'pat', kind: 'person', projects: ['shop'] });
  const project = { key: 'shop', name: 'shop' };
  const theirs = world.as({ token, harness: 'codex', conversation: 'c', process: 'p', project });
  const { promptId: id } = await theirs.report({ moment: 'permission', asked: ASKED });

  expect((await world.user.prompts()).prompts).toEqual([]);
  expect(JSON.stringify([await world.user.overview(), await world.user.log()])).not.toContain('rm -r');
  expect((await refusal(world.user.answerPrompt({ id, decision: 'allow' }))).code).toBe('unknown_prompt');
  expect((await refusal(theirs.answerPrompt({ id, decision: 'allow' }))).code).toBe('operator_only');
  expect((await world.as({ token }).answerPrompt({ id, decision: 'allow' })).prompt.sent).toBe('allow');
});
