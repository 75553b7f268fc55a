import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROMPTS } from '../model/script.mjs';
import { editSettings } from '../rig/settings.mjs';
import { createStage } from '../rig/stage.mjs';

const BUILT_CLI = path.resolve(import.meta.dirname, '../../../apps/cli/dist');

/** Gemini's sandbox hides all of /tmp but the project, and the stage is in /tmp. Gives the PATH that finds the copy. */
function copyCliIntoProject({ project, env }) {
  const folder = path.join(project, 'tools');
  fs.cpSync(BUILT_CLI, folder, { recursive: true });
  fs.writeFileSync(
    path.join(folder, 'crewline'),
    `#!/bin/sh\nexec "${process.execPath}" "${folder}/crewline.cjs" "$@"\n`,
    { mode: 0o755 },
  );
  return [env.PATH, folder].join(path.delimiter);
}

test.for([
  {
    harness: 'claude',
    file: '.claude/settings.json',
    turnOn: (settings) => (settings.sandbox = { enabled: true, failIfUnavailable: true }),
    args: '--allowedTools Bash',
    nextStep: 'sandbox.network.allowAllUnixSockets',
  },
  {
    harness: 'gemini',
    file: '.gemini/settings.json',
    turnOn: ({ security }) => (security.toolSandboxing = true),
    args: '--yolo',
    nextStep: 'hides which conversation',
  },
])(
  "a join in $harness's sandbox is refused with the cause, and its MCP tools still work",
  async ({ harness, file, turnOn, args, nextStep }) => {
    const stage = await createStage({ setUp: [harness] });
    editSettings(stage, file, turnOn);
    const terminal = await stage.startIdle(harness, { args, variables: { PATH: copyCliIntoProject(stage) } });
    const lastResult = () => stage.model.heard(harness, 'tool').at(-1);

    await terminal.prompt(PROMPTS.join);
    expect(lastResult()).toContain('sandbox_denied');
    expect(lastResult()).toContain(nextStep);
    await terminal.prompt(PROMPTS.listAgents);
    expect(lastResult()).toContain(`You are ${terminal.alias}.`);
    expect(await stage.agents()).toHaveLength(1);
  },
);
