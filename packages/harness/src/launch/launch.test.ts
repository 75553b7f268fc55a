import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findProgram } from '@crewline/source-ladder';
import { parse } from 'smol-toml';
import { describe, expect, onTestFinished, test } from 'vitest';
import { codexServer } from '../codex/install.ts';
import { launchOf, withoutHarnessMarks, type LaunchRequest } from './index.ts';

const request: LaunchRequest = {
  mode: 'turn',
  prompt: 'Review it.',
  args: ['--model', 'small'],
  launcher: '/home/Jo "é" \\/crewline',
  scratch: '/scratch',
  env: { CREWLINE_TOKEN: 'the-secret' },
};

describe.for(['claude', 'codex', 'gemini', 'cursor'] as const)('%s', (harness) => {
  test.for(['turn', 'window'] as const)("a %s has the capsule's flags and its prompt, and not the token", (mode) => {
    const launch = launchOf(harness, { ...request, mode });
    expect(launch.command.join(' ')).toContain(' --model small ');
    expect(launch.input ?? launch.command.at(-1)).toContain(request.prompt);
    expect(JSON.stringify(launch)).not.toContain('the-secret');
    expect(launch.needsSetup).toBe(harness === 'gemini' || harness === 'cursor');
    for (const file of Object.keys(launch.files)) expect(path.dirname(file)).toBe(request.scratch);
    expect(JSON.stringify(launch).includes('inbox tool with a wait')).toBe(mode === 'window' && harness !== 'claude');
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
