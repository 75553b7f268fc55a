import { expect, test } from 'vitest';
import { ANSWER, NOTICE, PROMPTS, QUESTION } from '../model/script.mjs';
import { createStage } from '../rig/stage.mjs';

const NEWS = 'The build is green again.';

const noticeFrom = (alias) => `[Crewline] 1 unread message from ${alias}. Call the crewline inbox tool.`;

test("Claude asks an idle Codex, each wakes for the other, and Gemini takes its mail at a turn's end", async () => {
  const stage = await createStage();
  const { model } = stage;
  const codex = await stage.startIdle('codex');
  const gemini = await stage.startIdle('gemini');
  const claude = await stage.startIdle('claude');
  expect(stage.processes().map(({ command }) => command)).toContainEqual(expect.stringContaining('codex app-server'));
  expect(model.heard('claude', 'harness').join('\n'), "Claude's briefing").toContain(codex.alias);

  // Codex's answer is held until Claude is idle, or it might continue Claude's turn and wake nothing.
  await claude.prompt(PROMPTS.askCodex);
  await expect.poll(model.isHolding).toBe(true);
  await stage.becomes(claude.alias, { activity: 'idle' });
  await stage.becomes(codex.alias, { activity: 'working' });
  model.release();
  await claude.reads(ANSWER);

  await gemini.enter(PROMPTS.holdTurn);
  await expect.poll(model.isHolding).toBe(true);
  const news = await stage.send(gemini.alias, NEWS);
  expect(news.deliveries).toMatchObject([{ wake: 'busy' }]);
  model.release();
  await gemini.reads(NEWS);
  for (const { alias } of [claude, codex, gemini]) await stage.becomes(alias, { activity: 'idle', unread: 0 });

  for (const [harness, sender, body] of [
    ['codex', claude.alias, QUESTION],
    ['claude', codex.alias, ANSWER],
    ['gemini', 'ci', NEWS],
  ]) {
    const told = model.heard(harness, 'harness').join('\n');
    expect(told.match(new RegExp(NOTICE, 'g')), `${harness}'s notices`).toEqual([noticeFrom(sender)]);
    expect(told, "A peer's text comes only as a tool's result").not.toContain(body);
    expect(model.heard(harness, 'tool').join('\n')).toContain(body);
    const inboxCalls = model.stepsOf(harness).filter(({ move }) => move.tool === 'inbox');
    expect(inboxCalls).toMatchObject([{ tools: expect.arrayContaining(['inbox', 'reply']) }]);
  }

  const journal = await stage.journal(({ type, alias }) => type === 'delivery.read' && alias === gemini.alias);
  const subjectsOf = (wanted) => journal.filter(({ type }) => type === wanted).map(({ alias }) => alias);
  expect(subjectsOf('agent.wake_tried')).toEqual([codex.alias, claude.alias]);
  expect(subjectsOf('agent.continued')).toEqual([gemini.alias]);
  expect(subjectsOf('agent.wake_failed')).toEqual([]);

  const sent = journal.filter(({ type }) => type === 'message.sent');
  const shown = { notifiedAt: expect.any(String), readAt: expect.any(String) };
  expect(await Promise.all(sent.map(stage.delivery))).toMatchObject([
    { alias: codex.alias, state: 'answered', ...shown },
    { alias: claude.alias, state: 'read', ...shown },
    { alias: gemini.alias, state: 'read', ...shown },
  ]);
  expect(await stage.agents()).toHaveLength(3);
});
