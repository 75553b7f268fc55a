import fs from 'node:fs';
import path from 'node:path';
import { linesOf } from '@crewline/helpers';
import { styled } from '../output/view.ts';
import { eventLine } from '../views/events.ts';
import type { Scene, Stage } from './stage.ts';

const PLAN = `- [ ] Add up the cart
- [ ] Take off the discount
  after: 1
- [ ] Show the price
  after: 1
`;

const CHECK = `const assert = require('node:assert');
const has = (name) => require('node:fs').existsSync(name);
if (has('total.js')) assert.equal(require('./total.js')([2, 3]), 5);
if (has('discount.js')) assert.equal(require('./discount.js')(50, 10), 45);
if (has('price.js')) assert.equal(require('./price.js')(5), '5.00');
`;

/** Stands in for a coding agent, so that the tour needs no model. Its first discount is wrong. */
const WORKER = `#!/bin/sh
crewline read >/dev/null
case $CREWLINE_TASK in
  t1) echo 'module.exports = (prices) => prices.reduce((a, b) => a + b, 0);' >total.js ;;
  t2) if [ -e discount.js ]; then off='sum * percent / 100'; else off=percent; fi
      echo "module.exports = (sum, percent) => sum - $off;" >discount.js ;;
  t3) echo 'module.exports = (sum) => sum.toFixed(2);' >price.js ;;
esac
crewline task update "$CREWLINE_TASK" completed --note Done. >/dev/null
`;

export const planScene: Scene = {
  title: 'One command works through a plan. A script plays the coding agents, and gets one task wrong at first',
  needs: 'git',
  async play(stage: Stage) {
    fs.writeFileSync(path.join(stage.project, 'PLAN.md'), PLAN);
    fs.writeFileSync(path.join(stage.project, 'test.js'), CHECK);
    stage.addProgram('claude', WORKER);
    await stage.run('git init --quiet && git symbolic-ref HEAD refs/heads/main && git add . && git commit -qm Start');

    await show(stage, 'cat PLAN.md');
    await stage.type('crewline project set check "node test.js"');
    const ended = new AbortController();
    const { position } = await stage.operator.journal({});
    const progress = showProgress(stage, position, ended.signal);
    const report = await stage.type('crewline run PLAN.md --harness claude --yes').finally(() => ended.abort());
    await progress;
    await stage.print(['    ', styled('green', linesOf(report)[0] ?? '')]);

    const landings = await show(stage, 'git log --first-parent --format=%s crewline/landed');
    stage.expect(landings.match(/^Land /gm)?.length === 3, 'three tasks have not landed');
    stage.expect((await stage.operator.task({ id: 't2' })).task.reworks === 1, 'the wrong work was not sent back');
  },
};

async function show(stage: Stage, line: string): Promise<string> {
  const output = await stage.type(line);
  await stage.print(...linesOf(output.trimEnd()).map((each) => ['    ', styled('dim', each)]));
  return output;
}

async function showProgress(stage: Stage, after: number, signal: AbortSignal): Promise<void> {
  for await (const entry of stage.operator.events({ after }, { signal }))
    if (entry.type === 'task.updated') await stage.print(['    ', ...eventLine(entry)]);
}
