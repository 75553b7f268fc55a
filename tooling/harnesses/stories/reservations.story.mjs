import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { able } from '../abilities.mjs';
import { PROMPTS } from '../model/script.mjs';
import { editCodexConfig, withPatchTool } from '../rig/settings.mjs';
import { createStage } from '../rig/stage.mjs';

test.for(able('guardsEdits'))(
  "%s's edit of a reserved file is denied, and its model learns who holds it",
  async (harness) => {
    const stage = await createStage();
    editCodexConfig(stage, withPatchTool);
    const terminal = await stage.startUnattended(harness);
    await stage.crewline('reserve', 'notes.txt');
    const file = path.join(stage.home, 'shop/notes.txt');
    await terminal.enter(`${PROMPTS.write} ${file}`);
    await expect.poll(() => stage.model.heard(harness, 'tool').join('\n')).toContain('is reserved by user');
    expect(fs.existsSync(file)).toBe(false);
  },
);

test.for(able('survivesBrokenHook'))('%s goes on editing and running commands once its hooks fail', async (harness) => {
  const stage = await createStage({ setUp: [harness] });
  editCodexConfig(stage, withPatchTool);
  const terminal = await stage.startUnattended(harness);
  fs.writeFileSync(path.join(stage.home, '.crewline/bin/crewline'), '#!/bin/sh\necho broken >&2\nexit 1\n');
  const exists = (name) => fs.existsSync(path.join(stage.project, name));
  await terminal.prompt(`${PROMPTS.write} ${path.join(stage.project, 'edited.txt')}`);
  await terminal.prompt(`${PROMPTS.run} «echo x > ran.txt»`);
  await expect.poll(() => [exists('edited.txt'), exists('ran.txt')]).toEqual([true, true]);
});
