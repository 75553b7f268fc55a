import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { baseOf, logCall, refreshChanges, surveyMachine, takeSnapshot, updateConversation } from '../src/index.ts';
import { createScratch } from './scratch.ts';

describe('who changed what', () => {
  test("an edit is its agent's, and what no call explains is unknown", () => {
    const { agent, save, changes } = createScratch();
    const [ada, bo] = [agent('ada'), agent('bo')];
    ada.edit('a.txt', 'ada');
    ada.edit('new dir/é "x".txt', 'ada');
    bo.edit('a.txt', 'ada and bo');
    bo.edit('b.txt');
    save('mine.txt', 'person');
    expect(changes()).toEqual({ 'a.txt': 'ada,bo', 'b.txt': 'bo', 'new dir/é "x".txt': 'ada', 'mine.txt': 'unknown' });
  });

  test.each([
    ['echo x > a.txt', { 'a.txt': 'ada' }],
    ['cd .. && sed -i s/a/x/ shop/a.txt', { 'a.txt': 'ada' }],
    ['{ echo x; echo y; } > a.txt', { 'a.txt': 'ada' }],
    ['for n in 1 2; do echo $n; done >> a.txt', { 'a.txt': 'ada' }],
    [`sh -c 'echo x' > a.txt`, { 'a.txt': 'ada' }],
    ['echo x > ~/shop/a.txt', { 'a.txt': 'ada' }],
    ['echo x > "$(echo c).txt"', { 'c.txt': 'ada' }],
    ['ln -s shop ../link; cd /; echo x > ~/link/a.txt', { 'a.txt': 'ada' }],
    ['touch test', { test: 'ada' }],
    ['mv b.txt c.txt', { 'b.txt': 'ada', 'c.txt': 'ada' }],
    [`node -e "fs.writeFileSync('gen' + '.txt', '')"`, { 'gen.txt': 'ada' }],
  ])("what %s changes is its agent's", (command, expected) => {
    const { agent, changes } = createScratch();
    agent('bo');
    expect(agent('ada').run(command).status).toBe(0);
    expect(changes()).toEqual(expected);
  });

  test.each([5000, 50_000])("a file that follows a here-document of %d characters is its agent's", (length) => {
    const { agent, changes } = createScratch();
    agent('ada').run(`cat > a.txt <<END\n${'x'.repeat(length)}\nEND\necho x > b.txt`);
    expect(changes()).toEqual({ 'a.txt': 'ada', 'b.txt': 'ada' });
  });

  test("a deletion is not taken for another agent's earlier one", () => {
    const { agent, sh, changes } = createScratch();
    agent('ada').run('rm a.txt');
    changes();
    sh('git checkout -q a.txt');
    changes();
    agent('bo').run('rm a.txt');
    expect(changes()).toEqual({ 'a.txt': 'bo' });
  });

  test.each([
    'cat a.txt',
    'npm test',
    'npm run test:unit',
    'npx vitest run a.txt',
    'python3 -m pytest',
    'git -C . diff a.txt | head',
    'sleep 30',
  ])("a file saved during %s is nobody's", (command) => {
    const { agent, save, changes } = createScratch();
    const call = agent('ada').start(command);
    save('a.txt', 'person');
    call.end();
    expect(changes()).toEqual({ 'a.txt': 'unknown' });
  });

  test('of two commands at once, only one that names a file is taken to have changed it', () => {
    const { agent, save, changes } = createScratch();
    const calls = [agent('ada').start('./generate a.txt'), agent('bo').start('make')];
    save('a.txt', 'x');
    save('b.txt', 'x');
    for (const call of calls) call.end();
    expect(changes()).toEqual({ 'a.txt': 'ada', 'b.txt': 'unknown' });
  });

  test('a command that was refused at its prompt is not taken to have run', () => {
    const { agent, save, changes } = createScratch();
    const ada = agent('ada');
    ada.start('make');
    save('a.txt', 'person');
    logCall(ada.base, { type: 'rest' });
    expect(changes()).toEqual({ 'a.txt': 'unknown' });
  });

  test('writing the same bytes makes nobody an editor', () => {
    const { agent, changes } = createScratch();
    agent('ada').edit('a.txt', 'ada');
    changes();
    agent('bo').run('cp a.txt ../copy && cp ../copy a.txt');
    expect(changes()).toEqual({ 'a.txt': 'ada' });
  });

  test('an entry ends with a commit or an undo, and comes back with its change', () => {
    const { agent, sh, changes } = createScratch();
    const ada = agent('ada');
    ada.edit('a.txt', 'ada');
    ada.edit('b.txt', 'ada');
    sh('git add a.txt');
    expect(changes()).toEqual({ 'a.txt': 'ada', 'b.txt': 'ada' });
    sh('git commit -qm next && git stash -q');
    expect(changes()).toEqual({});
    sh('git stash pop -q && git reset -q --soft HEAD~');
    expect(changes()).toEqual({ 'a.txt': 'ada', 'b.txt': 'ada' });
  });

  test.each(['true', 'git pack-refs --all'])(
    'a commit ends an entry although the file changed again before any look (%s)',
    (before) => {
      const { agent, sh, save, changes } = createScratch();
      sh(before);
      agent('ada').edit('a.txt', 'ada');
      sh('git commit -qam next');
      save('a.txt', 'person');
      expect(changes()).toEqual({ 'a.txt': 'unknown' });
    },
  );

  test('a commit of part of a change ends nothing', () => {
    const { agent, sh, changes } = createScratch();
    const ada = agent('ada');
    ada.edit('a.txt', 'half');
    sh('git add a.txt');
    ada.edit('a.txt', 'whole');
    sh('git commit -qm half');
    expect(changes()).toEqual({ 'a.txt': 'ada' });
  });

  test('changes that were made while the bus was down get their alias later', () => {
    const { agent, home, changes } = createScratch();
    const ada = agent('ada');
    updateConversation(ada.base, { alias: null });
    ada.edit('a.txt', 'ada');
    expect(changes()['a.txt']).not.toBe('unknown');
    updateConversation(baseOf(home, 'claude', 'ada'), { alias: 'ada' });
    expect(changes()).toEqual({ 'a.txt': 'ada' });
  });

  test('looking runs nothing that the repository names, and writes nothing in it', () => {
    const { top, sh, write, changes } = createScratch({
      'a.txt': 'a',
      '.gitattributes': '* filter=one\n*.md filter=two',
      'c.md': 'c',
    });
    write('../ran.sh', `#!/bin/sh\ntouch ${top}/ran; cat`);
    sh(`chmod +x ../ran.sh; mkdir .git/hooks; cp ../ran.sh .git/hooks/post-index-change
      git config core.fsmonitor ${top}/ran.sh; git config filter.one.clean ${top}/ran.sh
      git config filter.one.required true; git config filter.two.process ${top}/ran.sh; git config core.worktree ${top}`);
    write('a.txt', 'x');
    write('c.md', 'c');
    const listing = 'find .git -type f -printf "%p %C@\\n" | sort';
    const before = sh(listing);
    expect(changes()).toEqual({ 'a.txt': 'unknown' });
    expect(fs.existsSync(path.join(top, 'ran'))).toBe(false);
    expect(sh(listing)).toBe(before);
  });

  test.each(['a=b', '\\xff'])('a filter named %s cannot be switched off, so git is not asked', (name) => {
    const { top, sh, write, changes } = createScratch();
    sh(`git config filter.$'${name}'.clean 'touch ${top}/ran; cat'; echo $'* filter=${name}' > .gitattributes`);
    write('a.txt', 'x\n');
    expect(changes).toThrow('cannot be switched off');
    expect(fs.existsSync(path.join(top, 'ran'))).toBe(false);
  });
});

async function reportOf({ env, root }) {
  const reports = [];
  await refreshChanges(env, { reportChanges: async (report) => reports.push(report) }, root);
  return reports.at(-1);
}

describe('what is reported', () => {
  const lines = (changed = {}) => Array.from({ length: 20 }, (_, at) => `${changed[at] ?? at}\n`).join('');
  function twoWorktrees(make = 'git worktree add -q ../other') {
    const scratch = createScratch({ 'a.txt': lines(), 'b.txt': lines(), 'c.txt': lines() });
    scratch.sh(make);
    return { ...scratch, ada: scratch.agent('ada'), bo: scratch.agent('bo', path.join(scratch.top, 'other')) };
  }
  const conflictsOf = async (scratch) =>
    Object.fromEntries((await reportOf(scratch)).conflicts.map(({ kind, paths }) => [kind, paths.toSorted()]));

  test.each([
    ['worktrees', undefined],
    [
      'clones',
      'git clone -q . ../other; git remote add origin https://example.test/shop; git -C ../other remote set-url origin https://example.test/shop',
    ],
  ])('a trial merge tells an overlap from a conflict between two %s', async (_, make) => {
    const scratch = twoWorktrees(make);
    const { ada, bo, sh, read } = scratch;
    ada.edit('a.txt', lines({ 1: 'ada' }));
    bo.edit('a.txt', lines({ 18: 'bo' }).replaceAll('\n', '\r\n'));
    ada.edit('b.txt', lines({ 5: 'ada' }));
    bo.edit('b.txt', lines({ 5: 'bo' }));
    ada.edit('c.txt');
    bo.edit('c.txt', lines({ 5: 'bo' }));
    ada.edit('only-ada.txt', 'x');
    const expected = { overlap: ['a.txt'], conflict: ['b.txt', 'c.txt'] };
    expect(await conflictsOf(scratch)).toEqual(expected);
    expect(read('b.txt')).toBe(lines({ 5: 'ada' }));

    sh('git -C ../other commit -qam bo');
    expect(await conflictsOf(scratch)).toEqual(expected);
  });

  test('a conflict ends when one side is undone, merged or has left', async () => {
    const scratch = twoWorktrees();
    const { ada, bo, sh } = scratch;
    ada.edit('a.txt', lines({ 5: 'ada' }));
    bo.edit('a.txt', lines({ 5: 'bo' }));
    expect(await conflictsOf(scratch)).toEqual({ conflict: ['a.txt'] });
    sh('git -C ../other checkout -q a.txt');
    expect(await conflictsOf(scratch)).toEqual({});

    sh('git commit -qam ada; git -C ../other merge -q main');
    bo.edit('a.txt', lines({ 5: 'bo' }));
    expect(await conflictsOf(scratch)).toEqual({});

    ada.edit('a.txt', lines({ 5: 'ada again' }));
    expect(await conflictsOf(scratch)).toEqual({ conflict: ['a.txt'] });
    bo.leave();
    expect(await conflictsOf(scratch)).toEqual({});
  });

  test("an agent is told once when another commits its change, or when another's script removes it", async () => {
    const scratch = createScratch();
    const { agent, env, root, inspect, write, sh } = scratch;
    const [ada, bo] = [agent('ada'), agent('bo')];
    ada.edit('a.txt', 'ada');
    bo.edit('a.txt', 'both');
    ada.edit('b.txt', 'ada');
    bo.run('git commit -qm both a.txt');
    expect((await reportOf(scratch)).notices).toMatchObject([
      { kind: 'committed', agent: 'ada', by: 'bo', paths: ['a.txt'] },
    ]);

    const { status, git } = inspect();
    const { snapshot } = takeSnapshot(surveyMachine(env), {
      ...status,
      git,
      worktree: root,
      reason: 'test',
      agent: null,
    });
    write('../tidy.sh', 'git reset -q --hard');
    bo.run('sh ../tidy.sh');
    expect((await reportOf(scratch)).notices).toMatchObject([
      { kind: 'discarded', agent: 'ada', by: 'bo', paths: ['b.txt'], snapshot: snapshot.id },
    ]);

    ada.edit('b.txt', 'ada');
    sh('git checkout -q b.txt');
    expect((await reportOf(scratch)).notices).toEqual([]);
  });

  test("a report past the limit keeps agents' changes, and counts the rest", async () => {
    const scratch = createScratch();
    for (let number = 0; number < 1100; number++) scratch.write(`many/${number}`, '');
    scratch.agent('ada').edit('z.txt', 'ada');
    const [{ changes, more }] = (await reportOf(scratch)).worktrees;
    expect(changes).toContainEqual(expect.objectContaining({ path: 'z.txt', agent: 'ada' }));
    expect([changes.length, more]).toEqual([1000, 101]);
  });
});
