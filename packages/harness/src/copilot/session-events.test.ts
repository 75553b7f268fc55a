import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readRecord } from './session-events.ts';

const prompt = { type: 'user.message' };
const stop = { type: 'hook.end', data: { hookType: 'agentStop' } };
const asked = {
  type: 'permission.requested',
  data: { requestId: 'r', promptRequest: { kind: 'commands', fullCommandText: 'make' } },
};
const answered = { type: 'permission.completed', data: { requestId: 'r' } };

test.for([
  ['a turn that runs', [stop, prompt], { isOver: false, dialog: null }],
  ["a subagent's end", [prompt, { ...stop, agentId: 'sub' }], { isOver: false }],
  ['a turn that has ended', [prompt, stop], { isOver: true, failure: undefined }],
  ['an open dialog', [prompt, asked], { isOver: false, dialog: { kind: 'command', text: 'make' } }],
  ['a dialog that was answered', [prompt, asked, answered], { isOver: false, dialog: null }],
  ['Esc in a dialog', [prompt, asked, { type: 'abort' }, answered], { isOver: true }],
  [
    'a limit',
    [prompt, { type: 'session.error', data: { errorType: 'rate_limit' } }],
    { failure: { reason: 'usage_limit' } },
  ],
])('the record shows %s', ([, records, state]) => {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-'));
  onTestFinished(() => fs.rmSync(home, { recursive: true }));
  const folder = path.join(home, 'session-state/one');
  fs.mkdirSync(folder, { recursive: true });
  const lines = records.map((record) => `${JSON.stringify({ ...record, timestamp: '2026-01-01T00:00:00Z' })}\n`);
  fs.writeFileSync(path.join(folder, 'events.jsonl'), lines.join(''));
  expect(readRecord({ env: { COPILOT_HOME: home }, conversation: 'one' })).toMatchObject(state);
});
