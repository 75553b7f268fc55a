import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findProgram } from '@crewline/source-ladder';
import { parse } from 'smol-toml';
import { describe, expect, onTestFinished, test } from 'vitest';
import { codexServer } from '../codex/install.ts';
import { harnessNames } from '../harnesses.ts';
import { SettingsFile } from '../setup/blockers.ts';
import { failureInOutput } from '../status/failure-in-output.ts';
import { launchOf, withoutHarnessMarks, type LaunchRequest } from './index.ts';
import { ownWordsIn } from './worker.ts';

const request: LaunchRequest = {
  mode: 'turn',
  prompt: 'Review it.',
  args: ['--model', 'small'],
  launcher: '/home/Jo "é" \\/crewline',
  scratch: '/scratch',
  env: { CREWLINE_TOKEN: 'the-secret' },
};

describe.for(harnessNames)('%s', (harness) => {
  test.for(['turn', 'window'] as const)("a %s has the capsule's flags and its prompt, and not the token", (mode) => {
    const launch = launchOf(harness, { ...request, mode });
    expect(`${launch.command.join(' ')} `).toContain(' --model small ');
    expect(launch.input ?? launch.command.at(-1)).toContain(request.prompt);
    expect(JSON.stringify(launch)).not.toContain('the-secret');
    expect(launch.needsSetup).toBe(!['claude', 'codex', 'copilot'].includes(harness));
    for (const file of Object.keys(launch.files)) expect(path.dirname(file)).toBe(request.scratch);
    expect(JSON.stringify(launch).includes('inbox tool with a wait')).toBe(
      mode === 'window' && ['codex', 'gemini', 'copilot', 'cursor'].includes(harness),
    );
  });

  test.for(['--yolo', '/quit', '!ls', '@notes.md', 'update'])('the prompt %s stays text', (prompt) => {
    const text = launchOf(harness, { ...request, mode: 'window', prompt }).command.at(-1);
    expect(text).toMatch(/^Your instructions:\s+[^@\s]/);
    expect(text).toContain(prompt);
  });
});

test("Codex's flags spell the server of set-up, and its window has no shared server", () => {
  const { command } = launchOf('codex', { ...request, mode: 'window' });
  const overrides = command.filter((_, index) => command[index - 1] === '-c');
  expect(parse(overrides.join('\n'))).toMatchObject({
    mcp_servers: { crewline: codexServer(request.launcher).fields },
  });
  expect(command).toContain('--no-daemon');
});

test("only Claude's window has the hooks that wake it", () => {
  expect(JSON.stringify(launchOf('claude', { ...request, mode: 'window' }).files)).toContain('asyncRewake');
  expect(JSON.stringify(launchOf('claude', request).files)).not.toContain('hooks');
});

test("a harness's marks are dropped, and the user's settings for it are kept", () => {
  const kept = { CLAUDE_CONFIG_DIR: '/a', CLAUDE_CODE_USE_BEDROCK: '1', CODEX_HOME: '/b', TMUX: '/socket,1,0' };
  const marks = { CLAUDECODE: '1', CLAUDE_PID: '7', CODEX_THREAD_ID: 't', GEMINI_CLI: '1', TMUX_PANE: '%1' };
  expect(withoutHarnessMarks({ ...kept, ...marks })).toEqual(kept);
});

test('a program is an executable file in an absolute folder of the PATH', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-path-'));
  onTestFinished(() => fs.rmSync(folder, { recursive: true }));
  fs.writeFileSync(path.join(folder, 'program'), '', { mode: 0o700 });
  fs.writeFileSync(path.join(folder, 'text'), '');
  fs.mkdirSync(path.join(folder, 'folder'));

  const env = { PATH: ['/nowhere', folder].join(path.delimiter) };
  expect(findProgram('program', env)).toBe(path.join(folder, 'program'));
  expect([findProgram('text', env), findProgram('folder', env), findProgram('program', {})]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(findProgram('program', { PATH: path.relative('.', folder) })).toBeUndefined();
});

function workerLaunch(harness: string, trusted: Record<string, string> = {}, env = {}) {
  const readSettings = (file: string) =>
    new SettingsFile(file, file.endsWith('trustedFolders.json') ? trusted : {}, false);
  const worker = { folder: '/workers/t1', checkout: '/shop', check: 'npm test', conversation: undefined, readSettings };
  return launchOf(harness, { ...request, env: { HOME: '/home/jo', ...env }, worker });
}

test("Gemini trusts a worker's worktree only as the person trusts the checkout", () => {
  const trusted = { '/shop': 'TRUST_FOLDER' };
  expect(workerLaunch('gemini', trusted).env).toEqual({ GEMINI_CLI_TRUST_WORKSPACE: 'true' });
  expect(workerLaunch('gemini', trusted).refusal).toBeUndefined();
  for (const { env, refusal } of [
    workerLaunch('gemini'),
    workerLaunch('gemini', { '/': 'TRUST_FOLDER', '/workers': 'DO_NOT_TRUST' }),
    workerLaunch('gemini', { '/shop': 'DO_NOT_TRUST' }),
    workerLaunch('gemini', trusted, { GEMINI_CLI_TRUST_WORKSPACE: 'false' }),
  ]) {
    expect(env).toEqual({});
    expect(refusal).toContain('does not trust this folder');
  }
});

const linesOf = (...records: unknown[]): string =>
  records.map((record) => (typeof record === 'string' ? record : JSON.stringify(record))).join('\n');

test("Codex's refused calls are denials, and a command that merely failed is none", () => {
  const failed = (item: object) => ({ type: 'item.completed', item: { status: 'failed', ...item } });
  const output = linesOf(
    'ERROR codex_app_server: "file change approval is not supported in exec mode"',
    failed({ type: 'file_change', changes: [{ path: '/shop/a' }] }),
    failed({ type: 'command_execution', command: 'npm install', exit_code: null }),
    failed({ type: 'command_execution', command: 'npm test', exit_code: 1, aggregated_output: '1 failed' }),
  );
  expect(workerLaunch('codex').readTurn?.(output).denied).toEqual(['apply_patch(/shop/a)', 'npm install']);
});

test("Gemini's turn gives its denials and its last words", () => {
  const call = (id: string, name: string, parameters: object, type: string, message = '') => [
    { type: 'tool_use', tool_id: id, tool_name: name, parameters },
    { type: 'tool_result', tool_id: id, error: { type, message } },
  ];
  const say = (content: string) => ({ type: 'message', role: 'assistant', content });
  const output = linesOf(
    say('I begin.'),
    ...call('1', 'run_shell_command', { command: 'npm install' }, 'policy_violation'),
    ...call('2', 'write_file', { file_path: '/shop/a' }, 'invalid_tool_params', 'Path not in workspace'),
    ...call('3', 'read_file', { file_path: 'b' }, 'file_not_found', 'Error resuming session'),
    say('I may '),
    say('not.'),
  );
  expect(workerLaunch('gemini').readTurn?.(output)).toEqual({
    isLost: false,
    denied: ['run_shell_command(npm install)', 'write_file(/shop/a)'],
    lastWords: 'I may not.',
  });
});

test('a worker on Qwen Code has no model approve its calls, unless the person has chosen a mode', () => {
  expect(workerLaunch('qwen').command).toContain('--approval-mode=default');
  const worker = {
    folder: '/shop',
    readSettings: (file) => new SettingsFile(file, { tools: { approvalMode: 'auto' } }, false),
  };
  expect(launchOf('qwen', { ...request, env: { HOME: '/home/jo' }, worker }).command.join()).not.toContain('approval');
});

test.for([
  ['{"type":"error","error":{"message":"Refused.","status":401}}', 'sign_in'],
  ['{"type":"session.error","data":{"message":"Last error: 429 Slow down."}}', 'usage_limit'],
  ['{"type":"session.error","data":{"message":"Last error: 500 Refused."}}', 'error'],
  ['{"type":"result","error":{"message":"[API Error: 401 Refused.]"}}', 'sign_in'],
  ['429: {"message":"Slow down."}', 'usage_limit'],
  ['{"type":"tool.execution_complete","data":{"message":"status 401"}}', undefined],
])("a worker's output %s means the failure %s", ([output, reason]) => {
  expect(failureInOutput(ownWordsIn(output).join('\n'), 0)?.reason).toBe(reason);
});
