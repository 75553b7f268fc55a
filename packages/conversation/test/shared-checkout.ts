import path from 'node:path';
import { createScratch } from '@crewline/worktrees/testing';
import { guardCommand, reviewChanges } from '../src/changes/review-changes.ts';

/** An agent whose shell commands go through the guard. */
export function guarded({ env }, agent) {
  const { base, folder } = agent;
  const ask = (command) => guardCommand(env, { base, id: 'call', command, folder });
  return {
    ask,
    /** Undefined if it is denied. */
    run(command) {
      if (ask(command)?.denial !== undefined) return undefined;
      const result = agent.run(command);
      reviewChanges({ env, base, folder, endedCall: 'call' });
      return result;
    },
  };
}

/** ada, bo and the person have changes of every kind in one checkout, cy works in another, and it is bo that asks. */
export function sharedCheckout() {
  const names = [
    'src/ada.js',
    'src/gone.js',
    'bo.txt',
    'both.txt',
    'person.txt',
    'clean.txt',
    'docs/bo.md',
    'top.md',
    'src/ada.md',
  ];
  const scratch = createScratch({ ...Object.fromEntries(names.map((name) => [name, 'first'])), '.gitignore': '*.log' });
  scratch.sh(`git checkout -qb other; mkdir src/new; echo other | tee src/new/ada.js staged.txt src/ada.js; git add .
    git commit -qm other; git checkout -q main; echo second > clean.txt; git commit -qam second
    git worktree add -q ../cy; git config alias.undo 'reset --hard'; git config alias.wipe '!git clean -fd'`);
  const [ada, bo, cy] = [scratch.agent('ada'), scratch.agent('bo'), scratch.agent('cy', path.join(scratch.top, 'cy'))];
  cy.edit('clean.txt', 'cy');
  guarded(scratch, cy).run('git stash');
  cy.edit('bo.txt', 'cy');
  scratch.write('person.txt', 'person');
  for (const name of ['src/ada.js', 'src/ada.md', 'src/new/ada.js', 'staged.txt', 'both.txt', 'ada.log'])
    ada.edit(name, 'ada');
  ada.edit('src/gone.js');
  scratch.sh('git add staged.txt');
  for (const name of ['bo.txt', 'bo.new', 'docs/bo.md', 'top.md']) bo.edit(name, 'bo');
  bo.edit('both.txt', 'ada and bo');
  return { ...scratch, ada, cy, ...guarded(scratch, bo) };
}
