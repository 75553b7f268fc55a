import fs from 'node:fs';
import path from 'node:path';
import { readSettings } from '@crewline/home';
import { pruneSnapshots, restoreSnapshot, surveyMachine } from '@crewline/worktrees';
import { createScratch } from '@crewline/worktrees/testing';
import { describe, expect, test } from 'vitest';
import { reviewChanges } from '../src/changes/review-changes.ts';
import { guarded, sharedCheckout } from './shared-checkout.ts';

describe("with another agent's changes in the worktree", () => {
  const DENIED = {
    discard: [
      'git reset --hard',
      'git reset -q --har origin/main',
      'git checkout .',
      'git checkout -- src/ada.js',
      'git checkout HEAD src',
      'git checkout -f',
      'git restore "*.js"',
      'git restore :/',
      'git clean -fd',
      'git clean -fX',
      'git rm -rf src',
      'git rebase --abort',
      'git show HEAD:src/ada.js > src/ada.js',
      'git filter-repo --force --path src',
      'git diff | git apply -R',
      'git diff HEAD -- src > ../p.patch && npm test && git apply --reverse ../p.patch',
      'run() { echo "$1"; "$@"; }; run git reset --hard',
      'git undo',
      'git wipe',
      'npm test && git reset --hard || true',
      'cd src && git checkout ada.js',
      'cd missing; git reset --hard',
      'cd /tmp && git -C ~/shop reset --hard',
      'cd "$(git rev-parse --show-toplevel)/src" && git restore .',
      'cd / && GIT_DIR=~/shop/.git GIT_WORK_TREE=~/shop git reset --hard',
      `bash -lc 'cd src; /usr/bin/git -c a.b=c --no-pager restore .'`,
      'git diff --name-only | xargs git checkout --',
      'for f in bo.txt src/ada.js; do git restore "$f"; done',
      'git reset -q && git clean -f staged.txt',
    ],
    'take away': [
      'git stash',
      'git stash push -m note src',
      'git stash -u -- src/new',
      'git pull --rebase --autostash',
      'git -c pull.rebase=merges -c rebase.autoStash pull',
      'git mv src lib',
    ],
    stage: ['git add -A', 'git add .', 'git add -u', 'git add src/*', 'git add -f ada.log'],
    commit: [
      'git commit -am done',
      'git add bo.txt && git commit -m done',
      'git commit --amend --no-edit',
      'git commit -m done src',
    ],
    'switch the branch': [
      'git checkout other',
      'git switch -c new',
      'git checkout -',
      'git checkout -b new',
      'git switch --detach',
      'git fetch && git checkout remote-only',
      'gh pr checkout 7',
      'gh pr merge --squash --delete-branch',
      'git bisect start HEAD HEAD~',
    ],
    'remove a stash entry': [
      'git stash pop',
      'git stash drop stash@{0}',
      'git stash clear',
      'git stash push -- clean.txt; git stash pop',
      'git stash push -- bo.txt bo.new; npm test; git stash pop',
      'git commit -m mine bo.txt && git stash -- bo.txt && git stash pop',
      'git restore bo.txt && git stash -- bo.txt && git stash pop',
    ],
    'remove a worktree': ['git worktree remove ../cy', 'git worktree remove --force cy'],
  };
  test.each(Object.entries(DENIED))('a line that would %s is denied', (verb, lines) => {
    const { ask } = sharedCheckout();
    const wrong = lines.filter((line) => !new RegExp(`(would|could) ${verb}`).test(ask(line)?.denial ?? ''));
    expect(wrong).toEqual([]);
  });

  test("what is harmless, or touches only the caller's files, passes", () => {
    const { ask } = sharedCheckout();
    const lines = [
      'git status && git diff && git log --oneline | head',
      'git stash list; git stash show -p; git stash apply',
      'echo "git reset --hard"',
      'grep -r "git clean -fd" .',
      'git commit -m "Never run git reset --hard or git add -A" bo.txt',
      `git commit -m "$(cat <<'END'\nDon't git stash -a.\n\ngit reset --hard\nEND\n)" -- bo.txt`,
      'git commit -m -a -uall bo.txt',
      'git restore --staged staged.txt && git add bo.txt && git commit -m mine',
      'git add both.txt && git commit -m both both.txt',
      'git add *.md; git add bo.{txt,new}',
      'git checkout -- bo.txt; git checkout bo.txt; git restore docs',
      'cd docs && git checkout . && git clean -fd && git add .',
      'git clean -n; git clean -f; git clean -fd -e new; git add -n .',
      'git stash push -- bo.txt && npm test && git stash pop',
      'git stash -u -- bo.new; git stash pop; git stash -u -- bo.new; git stash pop',
      'git checkout main; git checkout HEAD; git branch new; git reset --soft HEAD; git reset',
      'git worktree add ../own -b own && cd ../own && git reset --hard && git checkout other',
      'mkdir demo && cd demo && git init && git add -A && git commit -am first',
      'cd "$(mktemp -d)" && git clean -fdx',
      'd=/tmp/try-$$; mkdir $d; cd $d; git init; git add -A',
      'git -c pull.rebase -c rebase.autoStash pull --no-rebase; git -c rebase.autoStash pull --rebase=false',
      'gh pr merge --squash; gh pr merge 7 -d; gh pr checkout --help',
      'git diff bo.txt | git apply -R; git diff HEAD~ HEAD | git apply -R; git diff --stat; git apply -R ../mine.patch',
      'files=(bo.txt bo.new); git add "${files[@]}"',
      'git merge other; git pull --rebase; git rm src/ada.js',
      'git reset --hard --help',
      'git diff > /dev/null; git show HEAD:src/ada.js > ../old.js',
    ];
    expect(lines.filter((line) => ask(line)?.denial !== undefined)).toEqual([]);
  });

  test.each([
    ['git reset --hard', 'bo.txt'],
    ['git clean -fd', 'bo.new'],
    ['git stash -u', 'bo.new'],
    ['git commit -a', 'bo.txt'],
  ])('the denial of %s names the files and their owner, and its advice works', (line, own) => {
    const { ask, run, sh, read } = sharedCheckout();
    const { denial } = ask(line);
    expect(denial).toMatch(/^- "src\/(ada\.js|new\/ada\.js)" \(ada\)$/m);
    expect(denial).toContain('crewline send ada');
    expect(run(/own files only, run: (.+)/.exec(denial)[1])).toMatchObject({ status: 0 });
    expect(sh(`git status --porcelain -- ${own}`)).toBe('');
    expect([read('src/ada.js'), read('src/new/ada.js'), read('both.txt')]).toEqual(['ada', 'ada', 'ada and bo']);
  });

  test('an agent that has left, or whose process has ended, is not guarded, and its work can be restored', () => {
    const { ada, ask, run, env, read } = sharedCheckout();
    ada.leave();
    const { toAgent } = ask('git reset --hard');
    expect(run('git reset --hard').status).toBe(0);
    restoreSnapshot(surveyMachine(env), { id: /snapshot restore (\w+)/.exec(toAgent)[1], paths: [], agent: null });
    expect([read('src/ada.js'), read('person.txt')]).toEqual(['ada', 'person']);
  });

  test('with the guard off nothing is denied, and the snapshot is still taken', () => {
    const { ask, configure, home } = sharedCheckout();
    configure({ gitGuard: 'off' });
    expect(ask('git reset --hard').denial).toBeUndefined();
    expect(pruneSnapshots(home, readSettings(home))[0]).toMatchObject({
      reason: 'before git reset --hard',
      agent: 'bo',
    });
  });
});

describe('the advice of a denial', () => {
  /** bo has changed one file, made one and renamed one, beside a change of ada's. */
  function withOwnWork(before = 'true') {
    const scratch = createScratch({ 'ada.txt': 'first', 'bo.txt': 'first', 'old.txt': 'old' });
    scratch.sh('git checkout -qb other; printf other > bo.txt; git commit -qam other; git checkout -q main');
    scratch.sh(before);
    const [ada, bo] = [scratch.agent('ada'), scratch.agent('bo')];
    ada.edit('ada.txt', 'ada');
    bo.edit('bo.txt', 'bo');
    bo.edit('new.txt', 'bo');
    bo.run('git mv old.txt moved.txt');
    const { ask, run } = guarded(scratch, bo);
    function follow(line) {
      const { status, stderr } = run(/own files only, run: (.+)/.exec(ask(line).denial)[1]);
      expect(status, stderr).toBe(0);
      expect(scratch.read('ada.txt')).toBe('ada');
    }
    return { ...scratch, ask, run, follow };
  }

  test.each([
    ['git add -A', ' M ada.txt|M  bo.txt|R  old.txt -> moved.txt|A  new.txt'],
    ['git add new.txt && git commit -am all', ' M ada.txt'],
    ['git stash -u', ' M ada.txt'],
    ['git rm -f ada.txt bo.txt', ' M ada.txt|D  bo.txt|R  old.txt -> moved.txt|?? new.txt'],
  ])("does what %s would, to the caller's files", (line, expected) => {
    const { follow, sh } = withOwnWork();
    follow(line);
    expect(sh('git status --porcelain').trimEnd().split('\n')).toEqual(expected.split('|'));
  });

  test.each(['git checkout other -- .', 'git restore --source other .'])('keeps the source of %s', (line) => {
    const { follow, read } = withOwnWork();
    follow(line);
    expect(read('bo.txt')).toBe('other');
  });

  test('amends where that was meant', () => {
    const { follow, sh } = withOwnWork();
    follow('git commit -a --amend --no-edit');
    expect(sh('git log --format=%s')).toBe('first\n');
  });

  test('concludes a merge, which git cannot commit by paths', () => {
    const { follow, sh } = withOwnWork('git merge -q --no-ff --no-commit other');
    follow('git commit -am merged');
    expect(sh('git show HEAD:bo.txt HEAD:ada.txt HEAD^2:bo.txt')).toBe('bofirstother');
  });

  test('moves the branch where a reset was meant to', () => {
    const { ask, follow, run, read } = withOwnWork();
    const [, reset] = /use `(.+)`/.exec(ask('git reset --hard other').denial);
    follow('git reset --hard other');
    expect(run(reset).status).toBe(0);
    expect([read('ada.txt'), read('bo.txt')]).toEqual(['ada', 'other']);
  });

  test.each([
    ['git checkout -- $(cat list)', 'Write out the paths'],
    ['git pull --rebase --autostash', '--no-autostash'],
    ['git rebase --abort', 'settle it with their owner'],
    ['git mv ada.txt bo.txt lib', 'Move only your own'],
  ])("offers no command that would take the caller's work in place of %s", (line, advice) => {
    const { denial } = withOwnWork().ask(line);
    expect(denial).toContain(advice);
    expect(denial).not.toContain('own files only');
  });
});

test('a stash entry is guarded although its line first made the changes in it', () => {
  const scratch = createScratch();
  guarded(scratch, scratch.agent('ada')).run('echo ada > a.txt && git stash');
  expect(guarded(scratch, scratch.agent('bo')).ask('git stash drop')?.denial).toContain('a stash entry of ada');
});

test('a worktree that an agent reaches only through its shell is recorded, and saved when the turn ends', () => {
  const { agent, env, root, top, home, sh, changes } = createScratch();
  sh('git worktree add -q ../unused; echo person > ../unused/a.txt');
  const ada = agent('ada');
  ada.run('git worktree add -q ../fix && cd ../fix && echo ada > a.txt');
  const endTurn = () => reviewChanges({ env, base: ada.base, folder: root, endsTurn: true });
  endTurn();
  expect(pruneSnapshots(home, readSettings(home))).toMatchObject([{ worktree: path.join(top, 'fix') }]);
  ada.run('true');
  endTurn();
  expect(changes(path.join(top, 'fix'))).toEqual({ 'a.txt': 'ada' });
});

test("a formatter's pass over another's file gives no right to commit it", () => {
  const scratch = createScratch();
  scratch.agent('ada').edit('a.txt', 'ada');
  const { ask, run } = guarded(scratch, scratch.agent('bo'));
  scratch.write('../format.sh', 'echo >> a.txt');
  run('sh ../format.sh');
  expect(ask('git commit -am all').denial).toContain('"a.txt" (ada)');
});

test('a stash entry is guarded from other worktrees, even while the line that pushed it still runs', () => {
  const scratch = createScratch();
  scratch.sh('git worktree add -q ../other');
  const ada = scratch.agent('ada');
  const bo = guarded(scratch, scratch.agent('bo', path.join(scratch.top, 'other')));
  ada.edit('a.txt', 'ada');
  guarded(scratch, ada).ask('git stash && npm test && git stash pop');
  scratch.sh('git stash -q');
  expect(bo.ask('git stash pop').denial).toContain('a stash entry of ada');
});

test("another agent's changes in a submodule are guarded", () => {
  const scratch = createScratch();
  scratch.sh(
    'git clone -q . ../lib && git -c protocol.file.allow=always submodule -q add ../lib lib && git commit -qm lib',
  );
  scratch.agent('ada').edit('lib/a.txt', 'ada');
  const { ask } = guarded(scratch, scratch.agent('bo'));
  const lines = [
    'git -C lib checkout .',
    'git submodule foreach git reset --hard',
    'git reset --hard --recurse-submodules',
    'git submodule update -f',
  ];
  expect(lines.filter((line) => !ask(line)?.denial?.includes('"a.txt" (ada)'))).toEqual([]);
  expect(ask('git reset --hard')).toBeUndefined();
});

describe('where no snapshot can be taken', () => {
  function withBrokenStore() {
    const scratch = createScratch();
    const bo = scratch.agent('bo');
    bo.edit('b.txt', 'bo');
    scratch.save('a.txt', 'person');
    return { ...scratch, ...guarded(scratch, bo) };
  }

  test("a command that would discard the person's changes is denied, and one on the caller's own says so", () => {
    const { ask, home } = withBrokenStore();
    fs.writeFileSync(home.snapshots, '');
    expect(ask('git reset --hard').denial).toMatch(/could not be saved first: "a.txt"\.\nThe snapshot of .* failed/);
    expect(ask('git stash && git stash drop').denial).toContain('could not be saved first');
    expect(ask('git restore b.txt')).toEqual({
      toAgent: expect.stringContaining('failed'),
      toUser: expect.stringContaining('failed'),
    });
  });

  test('the same holds for one file that is too large', () => {
    const { ask, configure, save } = withBrokenStore();
    configure({ snapshots: { fileMegabytes: 1 } });
    save('big.bin', 'x'.repeat(2 ** 20 + 1));
    expect(ask('git clean -f').denial).toContain('"big.bin" (it is larger than 1 MB)');
    expect(ask('git restore b.txt').toUser).toContain('"big.bin"');
  });

  test('and where git cannot read the worktree, which a repair may still mend', () => {
    const { ask, write } = withBrokenStore();
    write('.git/index', 'damaged');
    expect(ask('git checkout -f').denial).toContain('no snapshot of them can be taken');
    expect(ask('rm .git/index && git reset')).toBeUndefined();
  });
});
