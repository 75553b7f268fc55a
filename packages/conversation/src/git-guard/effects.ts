// What each of git's subcommands can do to uncommitted work. The seeded test checks this table against real git.
import type { GitReader } from '@crewline/git';
import { isKnown, UNKNOWN } from '@crewline/shell';
import { readOptions, type GitOptions } from './git-options.ts';

export type Harm = 'discard' | 'hide' | 'stage' | 'commit';
export type FileKind = 'tracked' | 'staged' | 'deleted' | 'untracked' | 'ignored';

export interface Selection {
  kinds: FileKind[];
  /** With none, the whole worktree. */
  pathspecs?: string[];
  /** Also the files that git does not track, if this commit has a file of the same path. */
  replacedFrom?: string;
  /** The arguments with which `git clean` can say exactly what it would remove. */
  cleanArgs?: string[];
}

export type Effect =
  | (Selection & { type: 'files'; harm: Harm; pushesStash?: true; inSubmodules?: boolean })
  /** It loses at most a version that only the index has, but it changes what a later command reaches. */
  | { type: 'unstage'; pathspecs?: string[]; mayUntrack: boolean }
  | { type: 'switch'; to: string; unlessPath?: true }
  | { type: 'drop-stash'; entry: string; isApplied?: true }
  | { type: 'remove-worktree'; name: string; isForced: boolean }
  | { type: 'in-submodules'; line: string }
  /** It may undo changes, and nothing says which. */
  | { type: 'unforeseeable' };

export const EVERY_STASH = '*';

type Repository = Pick<GitReader, 'commitOf' | 'setting'>;
type Rule = [spec: string, effects: (options: GitOptions, git: Repository, args: string[]) => Effect[]];

const files = (harm: Harm, kinds: FileKind[], more: Partial<Effect & { type: 'files' }> = {}): Effect => ({
  type: 'files',
  harm,
  kinds,
  ...more,
});
const when = (condition: boolean, ...effects: Effect[]): Effect[] => (condition ? effects : []);
const isOn = (value: string | undefined): boolean => /^(true|yes|on|1)$/i.test(value ?? '');

const FROM_FILE = 'pathspec-from-file=';

function pathspecsOf(options: GitOptions, skipped = 0): string[] {
  return options.has('pathspec-from-file') ? [UNKNOWN] : [...options.operands.slice(skipped), ...(options.paths ?? [])];
}

/** The first operand, if it names a commit or a tree and not a path. */
function sourceOf({ operands: [first], paths }: GitOptions, git: Repository): string | undefined {
  if (first === undefined) return undefined;
  return paths !== undefined || first === '-' || (isKnown(first) && git.commitOf(first)) ? first : undefined;
}

function overwrite(options: GitOptions, git: Repository, replacedFrom = 'HEAD', pathspecs?: string[]): Effect {
  const isRecursive = options.has('recurse-submodules') || isOn(git.setting('submodule.recurse'));
  const inSubmodules = isRecursive && !options.has('no-recurse-submodules');
  return files('discard', ['tracked'], { pathspecs, replacedFrom, inSubmodules });
}

function switchTo(options: GitOptions, git: Repository, created: string | undefined): Effect[] {
  const [start] = options.operands;
  const isDetached = options.has('detach');
  const to = created ?? (isDetached ? UNKNOWN : start);
  return [
    ...(to === undefined || (created === undefined && to === 'HEAD') ? [] : [{ type: 'switch', to } as const]),
    ...when(options.has('force', 'discard-changes'), overwrite(options, git, start)),
  ];
}

const checkout: Rule[1] = (options, git) => {
  const created = options.value('b', 'B', 'orphan');
  const source = sourceOf(options, git);
  const pathspecs = pathspecsOf(options, source === undefined ? 0 : 1);
  if (created !== undefined || options.has('detach', 'track') || (pathspecs.length === 0 && !options.has('patch')))
    return switchTo(options, git, created);

  const restore =
    source === undefined ? files('discard', ['tracked'], { pathspecs }) : overwrite(options, git, source, pathspecs);
  // A lone word that is no commit yet may be a branch of a remote, or one that this line is about to make.
  const [to, ...others] = options.operands;
  if (to === undefined || others.length > 0 || options.paths !== undefined || source !== undefined) return [restore];
  const mayBeForced = options.has('force') && isKnown(to) && !/[.*:]|\/$/.test(to);
  return [restore, { type: 'switch', to, unlessPath: true }, ...when(mayBeForced, overwrite(options, git))];
};

const reset: Rule[1] = (options, git) => {
  if (options.has('hard')) return [overwrite(options, git, options.operands[0])];
  if (options.has('merge')) return [files('discard', ['staged'])];
  if (options.has('soft')) return [];
  const source = sourceOf(options, git);
  const pathspecs = pathspecsOf(options, source === undefined ? 0 : 1);
  const mayUntrack = source === undefined ? !pathspecs.every(isKnown) : source !== 'HEAD';
  return [{ type: 'unstage', pathspecs, mayUntrack }, ...when(options.has('keep'), files('discard', ['staged']))];
};

const restore: Rule[1] = (options, git) => {
  const [pathspecs, source] = [pathspecsOf(options), options.value('source')];
  if (pathspecs.length === 0 && !options.has('patch')) return [];
  if (options.has('staged') && !options.has('worktree'))
    return [{ type: 'unstage', pathspecs, mayUntrack: source !== undefined }];
  const isFromIndex = source === undefined && !options.has('staged');
  return [isFromIndex ? files('discard', ['tracked'], { pathspecs }) : overwrite(options, git, source, pathspecs)];
};

const clean: Rule[1] = (options, _git, args) => {
  if (options.has('dry-run')) return [];
  const kinds: FileKind[] = options.has('X')
    ? ['ignored']
    : options.has('x')
      ? ['untracked', 'ignored']
      : ['untracked'];
  const given = pathspecsOf(options);
  const flags = ['d', 'x', 'X'].filter((flag) => options.has(flag)).map((flag) => `-${flag}`);
  const excluded = args.flatMap((arg, at) =>
    /^(-e|--exclude)$/.test(args[at - 1] ?? '') ? `--exclude=${arg}` : /^--exclude=/.test(arg) ? arg : [],
  );
  const forces = Array<string>(options.count('force')).fill('-f');
  const cleanArgs = args.every(isKnown) ? [...flags, ...forces, ...excluded, '--', ...given] : undefined;
  return [files('discard', kinds, { pathspecs: given.length > 0 ? given : ['.'], cleanArgs })];
};

const stash: Rule[1] = (options, _git, [first = 'push']) => {
  const action = first.startsWith('-') ? 'push' : first;
  const [, second = '0', third = '0'] = options.operands;
  if (action === 'pop') return [{ type: 'drop-stash', entry: second, isApplied: true }];
  if (action === 'drop') return [{ type: 'drop-stash', entry: second }];
  if (action === 'clear') return [{ type: 'drop-stash', entry: EVERY_STASH }];
  if (action === 'branch')
    return [
      { type: 'switch', to: second },
      { type: 'drop-stash', entry: third, isApplied: true },
    ];
  if (action !== 'push' && action !== 'save') return [];

  const kinds: FileKind[] = [options.has('staged') ? 'staged' : 'tracked'];
  if (options.has('include-untracked', 'all')) kinds.push('untracked');
  if (options.has('all')) kinds.push('ignored');
  // With --staged, git takes the whole index whatever paths it is given.
  const pathspecs = action === 'save' || options.has('staged') ? [] : pathspecsOf(options, first === 'push' ? 1 : 0);
  return [files('hide', kinds, { pathspecs, pushesStash: true })];
};

const add: Rule[1] = (options) => {
  const pathspecs = pathspecsOf(options);
  const isTrackedOnly = options.has('update', 'patch', 'edit', 'renormalize');
  if (
    options.has('dry-run', 'refresh') ||
    (pathspecs.length === 0 && !isTrackedOnly && !options.has('all', 'interactive'))
  )
    return [];
  const kinds: FileKind[] = isTrackedOnly ? ['tracked'] : ['tracked', 'untracked'];
  return [files('stage', options.has('force') ? [...kinds, 'ignored'] : kinds, { pathspecs })];
};

const commit: Rule[1] = (options) => {
  if (options.has('dry-run', 'short', 'porcelain')) return [];
  if (options.has('all', 'patch', 'interactive')) return [files('commit', ['tracked'])];
  const pathspecs = pathspecsOf(options);
  const takesIndex = options.has('include') || (pathspecs.length === 0 && !options.has('only'));
  return [
    ...when(pathspecs.length > 0, files('commit', ['tracked'], { pathspecs })),
    ...when(takesIndex, files('commit', ['staged'])),
  ];
};

const remove: Rule[1] = (options) => {
  const pathspecs = pathspecsOf(options);
  if (options.has('dry-run') || pathspecs.length === 0) return [];
  if (options.has('cached')) return [{ type: 'unstage', pathspecs, mayUntrack: true }];
  // Without force, git itself refuses to remove a file that has changes.
  return when(options.has('force'), files('discard', ['tracked'], { pathspecs }));
};

const move: Rule[1] = (options) => {
  const names = pathspecsOf(options).map((name) => (isKnown(name) ? `:(literal)${name}` : name));
  if (options.has('dry-run') || names.length < 2) return [];
  return [
    files('hide', ['tracked', 'untracked'], { pathspecs: names.slice(0, -1) }),
    ...when(options.has('force'), files('discard', ['tracked', 'untracked'], { pathspecs: names.slice(-1) })),
  ];
};

const SEQUENCE =
  'abort skip continue quit autostash no-autostash rebase|r no-rebase onto= exec|x= message|m= strategy|s= strategy-option|X=';

function autostashSetting(subcommand: string, options: GitOptions, git: Repository): string | undefined {
  if (subcommand !== 'pull') return git.setting(`${subcommand}.autostash`);
  // Besides yes and no, pull.rebase can be a way to rebase, such as `merges`.
  const rebase = options.has('rebase') ? (options.value('rebase') ?? 'true') : (git.setting('pull.rebase') ?? 'false');
  const isMerge = options.has('no-rebase') || /^(false|no|off|0|)$/i.test(rebase);
  return git.setting('pull.autostash') ?? git.setting(isMerge ? 'merge.autostash' : 'rebase.autostash');
}

/** These refuse to touch a changed file, until they are told to stash it or to give up. */
function sequence(name: string): Rule {
  return [
    SEQUENCE,
    (options, git) => {
      const givesUpAll = name === 'rebase' || name === 'am';
      if (options.has('abort', 'skip')) return [files('discard', [givesUpAll ? 'tracked' : 'staged'])];
      if (options.has('continue')) return [files('commit', ['staged'])];
      if (options.has('quit')) return [];
      const stashes =
        !options.has('no-autostash') && (options.has('autostash') || isOn(autostashSetting(name, options, git)));
      const [, to] = name === 'rebase' ? options.operands : [];
      return [
        ...when(stashes, files('hide', ['tracked'])),
        ...(to === undefined ? [] : [{ type: 'switch', to } as const]),
      ];
    },
  ];
}

const submodule: Rule[1] = (options, _git, args) => {
  const [action] = options.operands;
  const words = args.slice(args.indexOf('foreach') + 1);
  const line = words.slice(words.findIndex((word) => !word.startsWith('-'))).join(' ');
  if (action === 'foreach') return [{ type: 'in-submodules', line }];
  const discards = options.has('force') && (action === 'update' || action === 'deinit');
  return when(discards, { type: 'in-submodules', line: 'git reset --hard' });
};

const worktree: Rule[1] = (options) => {
  const [action, name] = [...options.operands, ...(options.paths ?? [])];
  if (name === undefined || (action !== 'remove' && action !== 'move')) return [];
  return [{ type: 'remove-worktree', name, isForced: action === 'remove' && options.has('force') }];
};

const readTree: Rule[1] = (options, git) => {
  if (options.has('u') && options.has('reset')) return [overwrite(options, git, options.operands[0])];
  return [...when(options.has('u'), files('discard', ['staged'])), { type: 'unstage', mayUntrack: true }];
};

const STASH_REF = /^(refs\/)?stash(@|$)/;

const reflog: Rule[1] = (options) => {
  const [action, ...refs] = options.operands;
  const entries = refs.filter((ref) => STASH_REF.test(ref));
  if (action === 'delete') return entries.map((entry) => ({ type: 'drop-stash', entry }));
  return when(action === 'expire' && (entries.length > 0 || options.has('all')), {
    type: 'drop-stash',
    entry: EVERY_STASH,
  });
};

const SUBMODULES = 'recurse-submodules no-recurse-submodules';
const ADD: Rule = [
  `all|A update|u force|f dry-run|n patch|p edit|e interactive|i refresh renormalize ${FROM_FILE}`,
  add,
];

const RULES: Record<string, Rule> = {
  add: ADD,
  stage: ADD,
  am: sequence('am'),
  apply: [
    'reverse|R check',
    (options) => when(options.has('reverse') && !options.has('check'), { type: 'unforeseeable' }),
  ],
  bisect: [
    'term-old=',
    ({ operands: [action = 'help'] }) =>
      when(!/^(log|help|terms|view|visualize)$/.test(action), { type: 'switch', to: UNKNOWN }),
  ],
  checkout: [`force|f b= B= orphan= detach|d track|t patch|p conflict= ${SUBMODULES} ${FROM_FILE}`, checkout],
  'checkout-index': [
    'force|f all|a stdin prefix=',
    (options) =>
      when(
        !options.has('prefix'),
        files('discard', [options.has('force') ? 'tracked' : 'deleted'], { pathspecs: pathspecsOf(options) }),
      ),
  ],
  'cherry-pick': sequence('cherry-pick'),
  clean: ['dry-run|n force|f exclude|e=', clean],
  commit: [
    `all|a include|i only|o patch|p interactive dry-run short porcelain message|m= file|F= reuse-message|C= reedit-message|c= template|t= author= date= fixup= squash= cleanup= trailer= ${FROM_FILE}`,
    commit,
  ],
  'filter-repo': [
    'force|f dry-run',
    (options) => when(options.has('force') && !options.has('dry-run'), files('discard', ['tracked'])),
  ],
  merge: sequence('merge'),
  mv: ['force|f dry-run|n', move],
  pull: sequence('pull'),
  'read-tree': [`reset ${SUBMODULES}`, readTree],
  rebase: sequence('rebase'),
  reflog: ['all expire= expire-unreachable=', reflog],
  reset: [`hard soft mixed merge keep ${SUBMODULES} ${FROM_FILE}`, reset],
  restore: [`source|s= staged|S worktree|W patch|p conflict= ${SUBMODULES} ${FROM_FILE}`, restore],
  revert: sequence('revert'),
  rm: [`force|f cached dry-run|n ${FROM_FILE}`, remove],
  stash: [`include-untracked|u all|a staged|S message|m= ${FROM_FILE}`, stash],
  submodule: ['force|f', submodule],
  switch: [
    `create|c= force-create|C= orphan= detach|d force|f discard-changes conflict= ${SUBMODULES}`,
    (options, git) => switchTo(options, git, options.value('create', 'force-create', 'orphan')),
  ],
  'symbolic-ref': [
    'm=',
    ({ operands: [name, to] }) => (name === 'HEAD' && to !== undefined ? [{ type: 'switch', to }] : []),
  ],
  'update-index': [
    'add',
    (options) =>
      when(
        pathspecsOf(options).length > 0,
        files('stage', ['tracked', 'untracked'], { pathspecs: pathspecsOf(options) }),
      ),
  ],
  'update-ref': [
    'm=',
    (options) =>
      when(options.has('d') && STASH_REF.test(options.operands[0] ?? ''), { type: 'drop-stash', entry: EVERY_STASH }),
  ],
  worktree: ['force|f', worktree],
};

/** Undefined for a subcommand that has no rule, which is harmless or an alias. */
export function effectsOf(subcommand: string, args: string[], git: Repository): Effect[] | undefined {
  const rule = Object.hasOwn(RULES, subcommand) ? RULES[subcommand] : undefined;
  if (!rule) return undefined;
  const [spec, effects] = rule;
  // In a commit these two take the rest of their word as a value, which must not be read as more flags.
  const options = readOptions(
    spec,
    subcommand === 'commit' ? args.map((arg) => arg.replace(/^(-[uS]).+/s, '$1')) : args,
  );
  return options.has('help', 'h') ? [] : effects(options, git, args);
}
