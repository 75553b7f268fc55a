import fs from 'node:fs';
import path from 'node:path';
import { commonDirectoryOf, findWorkingTree, readBranch, type GitReader, type WorkingTree } from '@crewline/git';
import { remember } from '@crewline/helpers';
import { isKnown } from '@crewline/shell';
import { inspectWorktree, isWithin, knownWorktrees, listStashes, readerFor, type Machine } from '@crewline/worktrees';
import { EVERY_STASH, type Effect, type Harm } from './effects.ts';
import { readLine, type Step } from './read-line.ts';
import { matchPathspecs, selectFiles, worktreeOf, type Change, type Worktree } from './select-files.ts';

interface OwnedFile {
  path: string;
  owners: string[];
  isStaged: boolean;
}

export type Objection = { step: Step } & (
  | { type: 'files'; harm: Harm; theirs: OwnedFile[]; own: Change[]; isGuessed: boolean }
  | { type: 'switch' | 'remove-worktree'; owners: string[] }
  | { type: 'drop-stash'; owners: string[]; ownEntry: number | undefined }
  /** Git could not say what is in the worktree, and the command would discard it. */
  | { type: 'unreadable'; cause: unknown }
);

/** A worktree that needs a snapshot before the line runs. */
export interface Risk {
  worktree: Worktree;
  step: Step;
  /** What it would discard of changes that are not the caller's alone. */
  discarded: Set<string>;
}

export interface Judgement {
  objection?: Objection;
  risks: Risk[];
  /** Set if the hook after the line must record its result at once: a stash entry, or the commit of a shared file. */
  followUp?: { git: GitReader; stashesBefore?: string[] };
}

interface StashEntry {
  agent: string | null;
  /** For an entry that this line pushes. */
  pushed?: { worktree: Worktree; changes: Change[] };
}

type Of<Type> = Extract<Effect, { type: Type }>;

/** Goes through a shell line's git commands in order, and stops at the first that would harm another live agent. */
export function judgeLine(machine: Machine, caller: string, line: string, folder: string): Judgement {
  return new Judge(machine, caller).judge(line, folder);
}

class Judge {
  readonly #machine: Machine;
  readonly #caller: string;
  readonly #readers = new Map<string, GitReader>();
  readonly #worktrees = new Map<string, Worktree>();
  readonly #stashes = new Map<string, StashEntry[]>();
  readonly #risks = new Map<Worktree, Risk>();
  #followUp: Judgement['followUp'];

  constructor(machine: Machine, caller: string) {
    this.#machine = machine;
    this.#caller = caller;
  }

  judge(line: string, folder: string): Judgement {
    const steps = readLine(line, folder, {
      env: this.#machine.env,
      readerOf: (tree) => this.#readerOf(tree),
      submodulesOf: ({ root }) =>
        this.#treesBelow(root).filter(({ gitDirectory }) => gitDirectory.includes('/modules/')),
    });
    for (const step of steps) {
      const objection = this.#objectionTo(step);
      if (objection) return { objection, risks: [] };
    }
    return { risks: [...this.#risks.values()], followUp: this.#followUp };
  }

  #objectionTo(step: Step): Objection | undefined {
    const { effect } = step;
    try {
      if (effect.type === 'files') return this.#files(step, effect);
      if (effect.type === 'switch') return this.#switch(step, effect);
      if (effect.type === 'drop-stash') return this.#dropStash(step, effect);
      if (effect.type === 'remove-worktree') return this.#removeWorktree(step, effect);
      if (effect.type === 'unstage') this.#unstage(step, effect);
      else this.#needSnapshot(this.#inspect(step.git), step, []);
      return undefined;
    } catch (cause) {
      // Any other command may be the very repair that the repository needs.
      const discards = (effect.type === 'files' && effect.harm === 'discard') || effect.type === 'remove-worktree';
      return discards ? { type: 'unreadable', step, cause } : undefined;
    }
  }

  #files(step: Step, effect: Of<'files'>): Objection | undefined {
    const { harm } = effect;
    const isRecording = harm === 'stage' || harm === 'commit';
    // An agent that is alone pays for no look at the worktree when it commits.
    if (isRecording && ![...this.#machine.live.keys()].some((agent) => agent !== this.#caller)) return undefined;

    const worktree = this.#inspect(step.git);
    const selected = selectFiles(worktree, worktree.changes, effect, step.folder);
    const shared = selected.filter((change) => this.#ownersOf(change).length > 0);
    // Either editor may commit a file that both changed.
    const theirs = shared.filter((change) => !isRecording || !this.#isEditor(change));
    if (theirs.length > 0) {
      const refused = new Set(theirs);
      const own = selected.filter((change) => this.#isEditor(change, true) && !refused.has(change));
      const named = theirs.map((change) => ({
        path: change.path,
        owners: this.#ownersOf(change),
        isStaged: change.kinds.has('staged'),
      }));
      return { type: 'files', step, harm, theirs: named, own, isGuessed: !(effect.pathspecs ?? []).every(isKnown) };
    }

    if (isRecording) {
      if (harm === 'stage') for (const change of selected) change.kinds = new Set(['tracked', 'staged']);
      if (shared.length > 0) this.#followUp ??= { git: step.git };
    } else {
      this.#needSnapshot(worktree, step, harm === 'discard' ? selected : []);
      if (effect.pushesStash) this.#pushStash(step, effect, selected);
    }
    if (harm !== 'stage') for (const change of selected) change.mayBeGone = true;
    return effect.cleanArgs ? this.#cleanNested(step, effect.cleanArgs) : undefined;
  }

  /** A push that makes no entry leaves a later `pop` to take the one on top, which may be another agent's. */
  #pushStash({ git, folder }: Step, { kinds, pathspecs = [] }: Of<'files'>, selected: Change[]): void {
    // The line may first make the changes that it pushes, so its entry is looked for in any case.
    const stashesBefore = this.#followUp?.stashesBefore ?? git.stashes().map(({ commit }) => commit);
    this.#followUp = { git, stashesBefore };

    const worktree = this.#inspect(git);
    const named = new Set(pathspecs.map((name) => path.relative(git.tree.root, path.resolve(folder, name))));
    const namesUntracked = worktree.changes.some((change) => named.has(change.path) && !change.kinds.has('tracked'));
    const isRefused = namesUntracked && !kinds.includes('untracked');
    if (!isRefused && selected.some(({ mayBeGone }) => !mayBeGone))
      this.#stashOf(git).unshift({ agent: this.#caller, pushed: { worktree, changes: selected } });
  }

  /** Forced twice, `git clean` also removes the repositories and the worktrees that lie inside this one. */
  #cleanNested(step: Step, args: string[]): Objection | undefined {
    if (args.filter((arg) => arg === '-f').length < 2) return undefined;
    const removed = step.git.wouldClean(args, step.folder) ?? [step.folder];
    const trees = this.#treesBelow(step.git.tree.root).filter(({ root }) =>
      removed.some((each) => isWithin(each, root)),
    );
    return this.#remove(step, trees, true);
  }

  #unstage(step: Step, { pathspecs = [], mayUntrack }: Of<'unstage'>): void {
    const worktree = this.#inspect(step.git);
    const matched = matchPathspecs(worktree, worktree.changes, pathspecs, step.folder);
    if (matched.some(({ entry }) => entry?.stagedOnly)) this.#needSnapshot(worktree, step, []);
    for (const { kinds, isNew } of matched) {
      // Where the paths are not known, a file may just as well stay staged.
      if (pathspecs.every(isKnown)) kinds.delete('staged');
      if (kinds.has('tracked') && (isNew || mayUntrack)) kinds.add('untracked');
      if (mayUntrack && kinds.has('untracked')) kinds.add('tracked');
    }
    worktree.isIndexChanged = true;
  }

  #switch(step: Step, { to, unlessPath }: Of<'switch'>): Objection | undefined {
    const { git, folder } = step;
    if (to.replace(/^refs\/heads\//, '') === readBranch(git.tree.gitDirectory)) return undefined;
    const worktree = this.#inspect(git);
    if (unlessPath && isKnown(to)) {
      const isPath = /^:|[*?[]/.test(to) || fs.existsSync(path.resolve(folder, to));
      if (isPath || matchPathspecs(worktree, worktree.changes, [to], folder).length > 0) return undefined;
    }
    const owners = this.#agentsIn(worktree);
    if (owners.length > 0) return { type: 'switch', step, owners };
    this.#needSnapshot(worktree, step, []);
    return undefined;
  }

  #dropStash(step: Step, { entry, isApplied }: Of<'drop-stash'>): Objection | undefined {
    const stash = this.#stashOf(step.git);
    const index = Number(/^(?:(?:refs\/)?stash@\{)?(\d+)\}?$/.exec(entry === 'stash' ? '0' : entry)?.[1]);
    const reached = entry === EVERY_STASH || Number.isNaN(index) ? [...stash] : stash.slice(index, index + 1);
    const owners = [...new Set(reached.flatMap(({ agent }) => (this.#isOther(agent) ? agent : [])))];
    if (owners.length > 0) {
      const ownEntry = stash.findIndex(({ agent }) => agent === this.#caller);
      return { type: 'drop-stash', step, owners, ownEntry: ownEntry < 0 ? undefined : ownEntry };
    }
    for (const { worktree, changes } of reached.flatMap(({ pushed }) => pushed ?? [])) {
      if (isApplied) for (const change of changes) change.mayBeGone = false;
      else this.#needSnapshot(worktree, step, changes);
    }
    if (!Number.isNaN(index)) stash.splice(index, 1);
    return undefined;
  }

  #removeWorktree(step: Step, { name, isForced }: Of<'remove-worktree'>): Objection | undefined {
    const atPath = isKnown(name) ? findWorkingTree(path.resolve(step.folder, name)) : undefined;
    const isExact =
      atPath !== undefined &&
      atPath.gitDirectory !== commonDirectoryOf(atPath.gitDirectory) &&
      atPath.root !== step.git.tree.root;
    // Git also takes the last parts of a worktree's path for its name.
    const named = knownWorktrees(this.#machine).filter(
      ({ root, gitDirectory }) =>
        gitDirectory !== step.git.repository &&
        commonDirectoryOf(gitDirectory) === step.git.repository &&
        (!isKnown(name) || root.endsWith(`/${name}`) || root === path.resolve(step.folder, name)),
    );
    return this.#remove(step, isExact ? [atPath] : named, isForced);
  }

  #remove(step: Step, trees: WorkingTree[], isForced: boolean): Objection | undefined {
    const worktrees = trees.map((tree) => this.#inspect(this.#readerOf(tree)));
    const owners = [...new Set(worktrees.flatMap((worktree) => this.#agentsIn(worktree)))];
    if (owners.length > 0) return { type: 'remove-worktree', step, owners };
    for (const worktree of isForced ? worktrees : []) this.#needSnapshot(worktree, step, worktree.changes);
    return undefined;
  }

  #needSnapshot(worktree: Worktree, step: Step, discarded: Change[]): void {
    const risk = this.#risks.get(worktree) ?? { worktree, step, discarded: new Set<string>() };
    this.#risks.set(worktree, risk);
    for (const { path: file, editors, kinds } of discarded)
      if (!kinds.has('ignored') && editors.some(({ agent }) => agent !== this.#caller)) risk.discarded.add(file);
  }

  #isOther(agent: string | null): agent is string {
    return agent !== null && agent !== this.#caller && this.#machine.live.has(agent);
  }

  #ownersOf({ editors }: Change): string[] {
    return editors.flatMap(({ agent }) => (this.#isOther(agent) ? agent : []));
  }

  /** Running a formatter over another's file gives no right to commit it. */
  #isEditor({ editors }: Change, evenIfInferred = false): boolean {
    return editors.some(({ agent, isInferred }) => agent === this.#caller && (evenIfInferred || !isInferred));
  }

  /** The other live agents that work in a worktree, or have changes there. */
  #agentsIn({ git, changes }: Worktree): string[] {
    const working = [...this.#machine.live].flatMap(([agent, root]) => (root === git.tree.root ? agent : []));
    return [...new Set([...working, ...changes.flatMap((change) => this.#ownersOf(change))])].filter((agent) =>
      this.#isOther(agent),
    );
  }

  #treesBelow(root: string): WorkingTree[] {
    return knownWorktrees(this.#machine).filter((tree) => tree.root !== root && isWithin(root, tree.root));
  }

  #readerOf(tree: WorkingTree): GitReader {
    return remember(this.#readers, tree.root, () => readerFor(this.#machine, tree));
  }

  #inspect(git: GitReader): Worktree {
    return remember(this.#worktrees, git.tree.root, () => worktreeOf(inspectWorktree(this.#machine, git)));
  }

  #stashOf(git: GitReader): StashEntry[] {
    return remember(this.#stashes, git.repository, () => listStashes(this.#machine, git));
  }
}
