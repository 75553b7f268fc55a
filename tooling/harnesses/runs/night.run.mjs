import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { complete, rewrite, shell, workerScript } from '../model/worker-script.mjs';
import { kill } from '../rig/processes.mjs';
import { CHECK, createShop, feature } from '../rig/shop.mjs';

const menu = (...items) => rewrite('menu.txt', `${['home', ...items].join('\n')}\n`);
const mended = (name, uses) => [{ read: `src/${name}.js` }, feature(name, { uses })[0]];

/** By name, with the tasks that each comes after. By default a task has one attempt, which adds its feature. */
const PLAN = {
  catalog: { uses: [] },
  prices: { uses: ['catalog'] },
  cart: { uses: ['catalog'], attempts: (own) => [[own, menu('cart')], [menu('cart', 'search')]] },
  search: { uses: ['catalog'], attempts: (own) => [[own, menu('search')], [menu('cart', 'search')]] },
  taxes: { uses: ['prices'] },
  coupons: {
    uses: ['cart', 'search'],
    attempts: (_own, uses) => [[feature('coupons', { uses, isBroken: true })], [mended('coupons', uses)]],
  },
  checkout: { uses: ['taxes', 'coupons'] },
  receipts: { uses: ['checkout'], attempts: (own) => [[], [own]] },
  shipping: { uses: ['checkout'] },
  refunds: { uses: ['receipts', 'shipping'] },
  reports: { uses: ['refunds'] },
  teleport: {
    uses: ['checkout'],
    attempts: (_own, uses) =>
      Array.from({ length: 9 }, (_, n) => [
        n > 0 ? [{ read: 'src/teleport.js' }] : [],
        feature('teleport', { uses, isBroken: true })
          .slice(0, n > 0 ? 1 : 2)
          .map((move) => ({ ...move, content: `${move.content}// Attempt ${n + 1}.\n` })),
      ]),
  },
};
const NAMES = Object.keys(PLAN);
const idOf = (name) => `t${NAMES.indexOf(name) + 1}`;
const PLAN_FILE = NAMES.map((name) => {
  const after = PLAN[name].uses.map((other) => NAMES.indexOf(other) + 1);
  return `- [ ] Add ${name}\n${after.length > 0 ? `  - after: ${after.join(', ')}\n` : ''}`;
}).join('');

function attemptsOf(id) {
  const name = NAMES[Number(id.slice(1)) - 1];
  const { uses, attempts = (own) => [[own]] } = PLAN[name];
  return attempts(feature(name, { uses }), uses).map((edits) => [
    ...edits,
    shell(CHECK),
    complete(id, `Added ${name}.`),
  ]);
}

const CHECKOUT =
  'git rev-parse HEAD; git branch --show-current; git stash list; sha256sum .git/index; find . -name .git -prune -o -type f -exec sha256sum {} + | sort';

test(
  'real agents work through twelve tasks with every kind of trouble, land eleven and leave one for the person',
  { timeout: 900_000 },
  async () => {
    const stage = await createShop({ files: { 'menu.txt': 'home\n', 'PLAN.md': PLAN_FILE } });
    const { model, sh, project, env, home } = stage;
    stage.configure({ recovery: { cushionSeconds: 1, firstRetrySeconds: 2 } });
    await stage.trustCodexHooks();
    await sh('echo staged > staged.md; git add staged.md; echo edited >> README.md; echo mine > draft.md');
    const before = await sh(CHECKOUT);

    function startRun() {
      const args = ['run', 'PLAN.md', '--harness', 'claude,codex', '--workers', '3', '--yes', '--json'];
      const child = spawn('crewline', args, { cwd: project, env, stdio: ['ignore', 'pipe', 'inherit'] });
      return { child, ended: Promise.all([once(child, 'exit'), text(child.stdout)]) };
    }
    const daemons = () => stage.processes().filter(({ command }) => command.includes(' daemon run'));
    const killWorker = (harness, id) => stage.killHarness(harness, { task: id });

    // Each comes once, when the task's files are written and the model is about to ask for the check.
    const happened = {};
    const troubles = {
      prices: (harness) => model.refuse(harness, 429, 5),
      taxes: killWorker,
      coupons() {
        const [{ pid }] = daemons();
        kill(pid);
        return pid;
      },
      checkout: () => first.child.kill('SIGKILL'),
      refunds: (harness) => model.refuse(harness, 429, 5),
    };
    model.play(
      workerScript(attemptsOf, (move, harness) => {
        const name = NAMES.find((each) => idOf(each) === move.id);
        if (move.shell !== CHECK || !troubles[name] || happened[name]) return;
        happened[name] = { harness, result: troubles[name](harness, move.id) };
      }),
    );

    const first = startRun();
    const [firstExit, firstOutput] = await first.ended;
    expect(firstExit, firstOutput).toEqual([null, 'SIGKILL']);
    const [[code], output] = await startRun().ended;
    const log = JSON.parse(output);
    expect(code).toBe(1);

    expect(log.needs).toMatchObject([{ kind: 'review', reason: 'reworks', task: { id: idOf('teleport') } }]);
    const subjects = await sh('git log --first-parent --format=%s main..crewline/landed');
    expect(subjects.split('\n').sort()).toEqual(
      NAMES.slice(0, -1)
        .map((name) => `Land ${idOf(name)}: Add ${name}`)
        .sort(),
    );
    expect(await sh(CHECKOUT)).toBe(before);
    await stage.expectNothingLeft();
    expect(fs.readdirSync(path.join(home, '.crewline/workers')).map((name) => name.split('-')[0])).toEqual(['t12']);
    expect(await sh(`git clone -q -b crewline/landed . ../result; cd ../result; ${CHECK}`)).toMatch(/pass 12\b/);
    expect(await sh('git show crewline/landed:menu.txt')).toBe('home\ncart\nsearch');

    const steps = ['claude', 'codex'].flatMap(model.stepsOf);
    const stepsOn = (name) => steps.filter(({ move }) => move.id === idOf(name));
    const heardOn = (name) =>
      stepsOn(name)
        .flatMap(({ news }) => news.map((entry) => entry.text))
        .join('\n');
    const turnsIn = ({ request }) =>
      JSON.stringify(request.messages ?? request.input).split('Your instructions:').length - 1;
    const reworksOf = async (name) => (await stage.task(idOf(name))).reworks ?? 0;

    expect(Object.keys(happened).sort()).toEqual(Object.keys(troubles).sort());
    for (const name of ['prices', 'refunds']) expect(happened[name].result.refused, name).toBeGreaterThan(0);
    // A turn that was cut short went on in the same conversation.
    for (const name of ['prices', 'taxes', 'checkout']) expect(turnsIn(stepsOn(name).at(-1)), name).toBeGreaterThan(1);
    expect(daemons()).toHaveLength(1);
    expect(daemons()[0].pid).not.toBe(happened.coupons.result);
    expect(heardOn('cart') + heardOn('search')).toContain('<<<<<<<');
    expect((await reworksOf('cart')) + (await reworksOf('search'))).toBe(1);
    expect(await reworksOf('coupons')).toBe(1);
    expect(heardOn('receipts')).toMatch('it has no commit of its own');
    expect(await reworksOf('teleport')).toBeGreaterThan(1);
    for (const harness of ['claude', 'codex']) {
      expect(model.heard(harness, 'tool').join('\n'), `${harness} ran the check`).toMatch(/fail 0\b/);
      expect(
        model.stepsOf(harness).some((step) => turnsIn(step) > 1),
        `${harness} resumed`,
      ).toBe(true);
    }
    expect(model.errors).toEqual([]);
  },
);
