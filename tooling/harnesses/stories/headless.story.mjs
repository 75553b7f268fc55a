import { expect, test } from 'vitest';
import { able } from '../abilities.mjs';
import { PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { createStage } from '../rig/stage.mjs';

test.for(able('staysOutHeadless'))(
  'a headless %s ends by itself, joins nothing and is told nothing',
  async (harness) => {
    const stage = await createStage();
    // Codex skips its hooks until they were trusted in a terminal. With a peer there, a briefing would not be empty.
    const peer = await stage.startIdle(harness === 'codex' ? 'codex' : 'claude');
    const before = stage.model.stepsOf(harness).length;

    expect(await stage.run(harness, PROGRAMS[harness].headlessArgs(PROMPTS.greet))).toContain('Done.');
    const steps = stage.model.stepsOf(harness).slice(before);
    expect(steps).toMatchObject([{ tools: [] }]);
    expect(JSON.stringify(steps)).not.toContain(peer.alias);
    expect(await stage.agents()).toMatchObject([{ alias: peer.alias, presence: 'online' }]);
  },
);
