import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROMPTS } from '../model/script.mjs';
import { editCodexConfig, withPatchTool } from '../rig/settings.mjs';
import { createStage } from '../rig/stage.mjs';

test.for(['claude', 'codex', 'gemini'])(
  "%s's edit of a reserved file is denied, and its model learns who holds it",
  async (harness) => {
    const stage = await createStage();
    editCodexConfig(stage, withPatchTool);
    const terminal = await stage.startIdle(harness);
    await stage.crewline('reserve', 'notes.txt');
    const file = path.join(stage.home, 'shop/notes.txt');
    await terminal.enter(`${PROMPTS.write} ${file}`);
    await expect.poll(() => stage.model.heard(harness, 'tool').join('\n')).toContain('is reserved by user');
    expect(fs.existsSync(file)).toBe(false);
  },
);
