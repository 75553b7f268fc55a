import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROMPTS } from '../model/script.mjs';
import { createStage } from '../rig/stage.mjs';

const WITHOUT_PROCFS = path.resolve(import.meta.dirname, '../../../apps/cli/test/support/without-procfs.cjs');

/** Makes hooks and MCP servers read processes through ps. Codex would not pass NODE_OPTIONS on to its server. */
function readProcessesAsOnMacos({ home }) {
  const launcher = path.join(home, '.crewline/bin/crewline');
  const script = fs.readFileSync(launcher, 'utf8');
  expect(script).toContain('"$node" "$script"');
  fs.writeFileSync(
    launcher,
    script.replaceAll('"$node" "$script"', () => `"$node" --require "${WITHOUT_PROCFS}" "$script"`),
  );
}

test.for([
  { harness: 'codex', args: '--no-daemon "review the auth module"', headless: 'codex exec hello' },
  { harness: 'gemini', args: '"explain mkdir -p to me"', headless: 'gemini -p hello' },
])(
  'read through ps, $harness $args joins, and $headless in a terminal does not',
  async ({ harness, args, headless }) => {
    const stage = await createStage({ setUp: [harness] });
    readProcessesAsOnMacos(stage);
    const terminal = await stage.start(harness, { args });
    // A conversation is also idle before the turn of its first prompt begins.
    await terminal.shows('Done.');
    await expect.poll(stage.agents).toMatchObject([{ harness, activity: 'idle' }]);
    const [{ alias }] = await stage.agents();
    await terminal.prompt(PROMPTS.listAgents);
    expect(stage.model.heard(harness, 'tool').at(-1)).toContain(`You are ${alias}.`);

    await stage.becomes(alias, { activity: 'idle' });
    await terminal.enter('/quit');
    await stage.becomes(alias, { presence: 'departed' });
    await expect.poll(() => terminal.expand('#{pane_current_command}')).toBe('sh');
    await terminal.enter(`${headless}; echo "ended $?"`);
    await terminal.shows('ended 0');
    expect(stage.model.stepsOf(harness).at(-1).tools).toEqual([]);
    expect(await stage.agents()).toHaveLength(1);
  },
);
