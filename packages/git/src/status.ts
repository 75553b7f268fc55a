/** A file that differs from HEAD, in the index or on disk. */
export interface StatusEntry {
  /** From the root of the worktree. */
  path: string;
  kind: 'tracked' | 'untracked';
  isStaged: boolean;
  /** HEAD lacks it. */
  isNew: boolean;
  /** It is not on disk. */
  isDeleted: boolean;
  /** The blob in the index, if neither HEAD nor the disk has that content. */
  stagedOnly?: { blob: string; isLink: boolean };
}

export interface Status {
  /** Null before the first commit. */
  head: string | null;
  /** Null for a detached HEAD. */
  branch: string | null;
  /** Without submodules and nested repositories, which are worktrees of their own. */
  entries: StatusEntry[];
}

const SUBMODULE_MODE = '160000';
const LINK_MODE = '120000';
const ABSENT_MODE = '000000';

/** Reads `git status --porcelain=v2 -z --branch --no-renames`. */
export function parseStatus(output: string): Status {
  const lines = output.split('\0');
  const header = (name: string, absent: string): string | null => {
    const value = lines.find((line) => line.startsWith(`# branch.${name} `))?.split(' ')[2] ?? absent;
    return value === absent ? null : value;
  };
  // After `git rm --cached` a file is listed twice, as a staged deletion and as untracked.
  const entries = new Map<string, StatusEntry>();
  for (const entry of lines.flatMap((line) => entryOf(line) ?? [])) {
    const isStaged = entry.isStaged || entries.has(entry.path);
    if (staysInside(entry.path)) entries.set(entry.path, { ...entry, isStaged });
  }
  return { head: header('oid', '(initial)'), branch: header('head', '(detached)'), entries: [...entries.values()] };
}

/** An index is a file in the checkout, and so may name anything. A nested repository's path ends in a slash. */
function staysInside(file: string): boolean {
  return !/(^|\/)(\.{0,2}|\.git)(\/|$)/i.test(file);
}

function entryOf(line: string): StatusEntry | undefined {
  const fields = line.split(' ');
  const pathFrom = (field: number): string => fields.slice(field).join(' ');
  const [type, [staged, unstaged] = '', , headMode, indexMode, diskMode, , blob = ''] = fields;
  if (type === '?' || type === '!')
    return { path: pathFrom(1), kind: 'untracked', isStaged: false, isNew: true, isDeleted: false };
  if (type === 'u')
    return { path: pathFrom(10), kind: 'tracked', isStaged: true, isNew: false, isDeleted: fields[6] === ABSENT_MODE };
  if (type !== '1' || fields.slice(3, 6).includes(SUBMODULE_MODE)) return undefined;
  const isStagedOnly = staged !== '.' && staged !== 'D' && unstaged !== '.';
  return {
    path: pathFrom(8),
    kind: 'tracked',
    isStaged: staged !== '.',
    isNew: headMode === ABSENT_MODE,
    isDeleted: diskMode === ABSENT_MODE,
    ...(isStagedOnly && { stagedOnly: { blob, isLink: indexMode === LINK_MODE } }),
  };
}
