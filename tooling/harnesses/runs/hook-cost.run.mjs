// What Crewline adds to a shell command in each real harness. The method is in docs/performance.md.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { PROMPTS } from '../model/script.mjs';
import { PROGRAMS } from '../programs/index.mjs';
import { createStage } from '../rig/stage.mjs';

const CALLS = 15;
const ROUNDS = 3;

const median = (samples) => samples.toSorted((one, other) => one - other)[samples.length >> 1];

test.for(Object.keys(PROGRAMS))('the hooks of %s', async (harness) => {
  const stage = await createStage({ setUp: [harness] });
  const terminal = await stage.startUnattended(harness);
  const launcher = path.join(stage.home, '.crewline/bin/crewline');
  const installed = fs.readFileSync(launcher, 'utf8');
  const launchers = {
    'a hook that does nothing': '#!/bin/sh\ncat >/dev/null\n',
    'as installed': installed,
    'starting Node': installed.replace('&& find_server', '&& false'),
  };

  let times = [];
  // Some harnesses take a repeated call for a loop.
  stage.model.play(() =>
    times.push(performance.now()) > CALLS ? { say: 'Done.' } : { shell: `echo ${times.at(-1)}` },
  );
  const gaps = Object.fromEntries(Object.keys(launchers).map((name) => [name, []]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, script] of Object.entries(launchers)) {
      // A waiter's shell is still reading the file that it was started from.
      fs.writeFileSync(`${launcher}.new`, script, { mode: 0o700 });
      fs.renameSync(`${launcher}.new`, launcher);
      times = [];
      await terminal.prompt(PROMPTS.greet);
      expect(times).toHaveLength(CALLS + 1);
      gaps[name].push(...times.slice(1).map((time, index) => time - times[index]));
    }
  }
  const figures = Object.entries(gaps).map(([name, samples]) => `${name}: ${median(samples).toFixed(0)} ms`);
  console.log(`A command in ${harness}, with ${figures.join(', ')}`);
});
