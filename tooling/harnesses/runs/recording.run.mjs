// Records docs/run.svg from a real `crewline run`, with the real Claude Code and Codex on the scripted model.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { stripVTControlCharacters } from 'node:util';
import { expect, test } from 'vitest';
import { toAnimatedSvg } from '../../pictures/to-svg.mjs';
import { complete, shell, workerScript } from '../model/worker-script.mjs';
import { CHECK, createShop, feature } from '../rig/shop.mjs';

const PICTURE = path.resolve(import.meta.dirname, '../../../docs/run.svg');
const SIZE = { columns: 100, rows: 28 };
const COMMAND = 'crewline run PLAN.md --harness claude,codex --workers 3';
const FRAME_MS = 200;
/** How long a frame is shown. The waits between frames are not to scale. */
const SECONDS = { typing: 0.12, frame: 0.7, question: 4, last: 8 };

const PLAN = `- [ ] Add the catalog
- [ ] Add the cart
  - after: 1
- [ ] Add coupons
  - after: 1
- [ ] Add search
  - after: 1
- [ ] Add checkout
  - after: 2, 3
`;
const ATTEMPTS = {
  t1: [feature('catalog')],
  t2: [feature('cart', { uses: ['catalog'] })],
  t3: [feature('coupons', { isBroken: true }), [{ read: 'src/coupons.js' }, feature('coupons')[0]]],
  t4: [feature('search', { uses: ['catalog'] })],
  t5: [feature('checkout', { uses: ['cart', 'coupons'] })],
};

test('a run of five tasks is recorded', { timeout: 600_000 }, async () => {
  const stage = await createShop({ files: { 'PLAN.md': PLAN } });
  const { model, tmux, home } = stage;
  await stage.trustCodexHooks();
  stage.configure({ notifications: [{ command: 'true' }], recovery: { cushionSeconds: 1, firstRetrySeconds: 5 } });
  let outage;
  model.play(
    workerScript(
      (id) => ATTEMPTS[id].map((edits) => [edits, shell(CHECK), complete(id, 'It works, and has a test.')]),
      (move, harness) => {
        if (move.id === 't5' && move.shell) outage ??= model.refuse(harness, 429, 3);
      },
    ),
  );

  const pane = await tmux.openPane({ PS1: '$ ' }, SIZE);
  stage.terminals.push({ harness: 'crewline', pane });
  const frames = [];
  async function shoot(seconds) {
    const capture = await pane.capture();
    // The spinner would make a frame of each of its turns.
    if (capture !== frames.at(-1)?.capture && !/[\u2800-\u28ff]/.test(capture)) frames.push({ capture, seconds });
    return stripVTControlCharacters(capture).trimEnd();
  }
  async function filmUntil(pattern, seconds) {
    while (!pattern.test(await shoot(SECONDS.frame))) await delay(FRAME_MS);
    frames.at(-1).seconds = seconds;
  }

  await filmUntil(/^\$$/, SECONDS.frame);
  for (const word of COMMAND.split(/(?= )/)) {
    await pane.write(word);
    await shoot(SECONDS.typing);
  }
  await pane.press('Enter');
  await filmUntil(/Start\?|\n\$$/, SECONDS.question);
  await pane.write('y');
  await pane.press('Enter');
  await filmUntil(/\n\$$/, SECONDS.last);

  const seen = stripVTControlCharacters(frames.map(({ capture }) => capture).join('\n'));
  expect(seen).toContain('5 of 5 tasks have landed.');
  expect(seen).toContain('sent back. The check');
  expect(seen).toContain('usage limit');
  expect(seen).not.toContain(path.basename(home));
  fs.writeFileSync(PICTURE, toAnimatedSvg(frames, SIZE, 'dark'));
});
