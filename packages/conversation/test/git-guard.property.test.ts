// Generated lines go through the guard, and those that pass are run by real git. SEED and RUNS widen the search.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { readSettings } from '@crewline/home';
import { compareSnapshot, pruneSnapshots } from '@crewline/worktrees';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sharedCheckout } from './shared-checkout.ts';

const seed = Number(process.env.SEED ?? 1);
const numRuns = Number(process.env.RUNS ?? 200);

const oneOf = (words: string) => fc.constantFrom(...words.split('|'));
const some = (words: string, maxLength = 2) => fc.array(oneOf(words), { maxLength }).map((each) => each.join(' '));
const join = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((all) => all.filter(Boolean).join(' '));

const PATH = `.|:/|src|src/|src/new|src/ada.js|ada.js|./src/../bo.txt|bo.txt|bo.new|both.txt|person.txt|staged.txt|docs|'*.js'|'*.txt'|*|*.md|src/*|':!src'|':(icase)SRC'|..|ada.log|"$PWD"|$(git diff --name-only)`;
const paths = join(oneOf('|--'), some(PATH));
const ref = oneOf('|||HEAD|HEAD~|other|main|@');

const git = fc.oneof(
  join('reset', oneOf('|--hard|--soft|--mixed|--merge|--keep'), ref),
  join('reset -q', ref, paths),
  join('checkout', some('-f|-q|-m|--ours|--detach|-b new|-B main|--no-overlay', 1), ref, paths),
  join('switch', some('-f|--discard-changes|-c new|-C main|-m'), ref),
  join('restore', some('-S|-W|-SW|--staged|--worktree|--source=other|-s HEAD~'), paths),
  join('clean', oneOf('-f|-fd|-ffd|-fx|-fdx|-fdX|-nd|-fd -e new|-fd -esrc|-fdxe ada.log'), paths),
  join('stash', oneOf('|push|-q|save'), some('-u|-a|-k|--staged|-m note', 1), paths),
  join('stash', oneOf('pop|drop|apply|clear|list|branch new'), oneOf('|0|1|stash@{0}|stash@{1}')),
  join('add', some('-A|-u|-f|-N|-n', 1), paths),
  join('commit -q', oneOf('-m x|-am x|-m x -a|-m x -i|-m x -o|--amend -m x|--amend -o -m x|-C HEAD'), paths),
  join('rm -q', some('-r|-f|-rf|--cached'), paths),
  join('mv', some('-f|-k', 1), oneOf(PATH), oneOf('moved|docs|src/ada.js|src/new/ada.js')),
  join(
    oneOf('merge|rebase|cherry-pick|revert --no-edit'),
    oneOf('other|HEAD|--autostash other|--abort|--continue|-n other'),
  ),
  join(oneOf('read-tree|read-tree -u --reset|read-tree -um'), oneOf('HEAD|other')),
  join('checkout-index', oneOf('-af|-a|-f bo.txt|-f src/ada.js')),
  join('worktree', oneOf('remove|remove -f|remove -ff|prune'), oneOf('../cy|cy|../cy/')),
  oneOf('undo|wipe|update-ref -d refs/stash|reflog expire --expire=now --all|symbolic-ref HEAD refs/heads/other'),
);
const command = fc.oneof(
  { weight: 5, arbitrary: join('git', git) },
  {
    weight: 1,
    arbitrary: join(
      oneOf('git -C src|git -C docs|git -C ../cy|env A=1 git|cd src && git|cd docs; git|cd nowhere; git'),
      git,
    ),
  },
  { weight: 1, arbitrary: git.map((each) => `sh -c 'git ${each.replaceAll("'", `'\\''`)}'`) },
);
const line = fc
  .tuple(fc.array(command, { minLength: 1, maxLength: 3 }), oneOf(' && |; '))
  .map(([all, glue]) => all.join(glue));

const ADAS = ['src/ada.js', 'src/ada.md', 'src/new/ada.js', 'staged.txt', 'ada.log'];

/** Runs each line on the same start, and gives how many passed. */
function tryLines(scratch, check) {
  const { top, env, root, home, ask } = scratch;
  const sh = (text, cwd = root) => spawnSync('bash', ['-c', text], { cwd, env, encoding: 'utf8' }).stdout;
  // The record must know each file by its content, since every copy gives it a new stamp.
  for (const folder of [root, path.join(top, 'cy')]) scratch.inspect(folder);
  sh('mkdir start && cp -a shop cy home start', top);
  let passed = 0;
  fc.assert(
    fc.property(line, (text) => {
      if (ask(text)?.denial !== undefined) return;
      passed++;
      try {
        sh(text);
        check({ sh, snapshots: pruneSnapshots(home, readSettings(home)) });
      } finally {
        sh('rm -rf shop cy home && cp -a start/* .', top);
      }
    }),
    { seed, numRuns },
  );
  return passed;
}

const contentOf = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : undefined);

test("no line passes the guard and loses, hides or commits another agent's change", { timeout: 600_000 }, () => {
  const scratch = sharedCheckout();
  const { root, top, home } = scratch;
  const stash = scratch.sh('git rev-parse refs/stash');
  const passed = tryLines(scratch, ({ sh, snapshots }) => {
    for (const name of ADAS) expect(contentOf(path.join(root, name)), name).toBe('ada');
    expect(contentOf(path.join(root, 'src/gone.js'))).toBeUndefined();
    expect(contentOf(path.join(root, 'both.txt'))).toBe('ada and bo');
    expect(contentOf(path.join(top, 'cy/bo.txt'))).toBe('cy');
    expect(sh(`git grep -l '^ada$' HEAD`)).toBe('');
    expect(sh('git stash list --format=%H')).toContain(stash);
    expect(sh('git branch --show-current')).toBe('main\n');

    const isKept = contentOf(path.join(root, 'person.txt')) === 'person' || sh('git grep -l ^person HEAD') !== '';
    const saved = snapshots.flatMap(({ id }) => compareSnapshot(home, id).files.map((file) => file.path));
    if (!isKept) expect(saved).toContain('person.txt');
  });
  expect(passed).toBeGreaterThan(numRuns / 10);
});

test('an agent that is alone is never denied', { timeout: 600_000 }, () => {
  const { ada, cy, ask } = sharedCheckout();
  ada.leave();
  cy.leave();
  fc.assert(
    fc.property(line, (text) => void expect(ask(text)?.denial).toBeUndefined()),
    { seed, numRuns: numRuns / 4 },
  );
});
