import type { Dirent } from 'node:fs';
import fs from 'node:fs/promises';
import path from 'node:path';
import type { Candidate, DiscoveryReport } from '../resolution.ts';

export const DISCOVERY_LIMITS = {
  /** `root/a/b/x` is found, and nothing below it. */
  depth: 3,
  /** Names looked at, over all roots. */
  entries: 50_000,
  folders: 5000,
  candidates: 20,
} as const;

const SKIPPED = new Set(['.git', 'node_modules']);
const MAX_UNREADABLE = 20;

interface Match extends Candidate {
  /** How many terms are whole words of its name. */
  words: number;
  depth: number;
}

const fold = (text: string): string => text.normalize().toLowerCase();
const byText = (a: string, b: string): number => Number(a > b) - Number(a < b);

/** Looks for names that hold a part of the role: level by level and in order of name, so the same tree gives the same. */
export async function discover(
  role: string,
  roots: readonly string[],
): Promise<{ candidates: Candidate[]; report: DiscoveryReport }> {
  const terms = [...new Set(fold(role).split('.'))].filter((term) => term !== '');
  const report: DiscoveryReport = { entries: 0, matches: 0, stoppedEarly: false, unreadable: [] };
  const matches: Match[] = [];
  const listed = new Set<string>();
  // Each root has its share, so that a large one cannot hide the others.
  const share = (limit: number): number => Math.floor(limit / roots.length);
  const queue = roots.map((folder) => ({
    folder,
    depth: 1,
    left: { entries: share(DISCOVERY_LIMITS.entries), folders: share(DISCOVERY_LIMITS.folders) },
  }));

  for (const { folder, depth, left } of queue) {
    if (left.entries === 0 || left.folders-- <= 0) {
      report.stoppedEarly = true;
      continue;
    }
    const entries = await listOnce(folder, listed).catch((error: unknown) => {
      const { code = 'unknown' } = error as NodeJS.ErrnoException;
      if (depth === 1 || report.unreadable.length < MAX_UNREADABLE)
        report.unreadable.push({ path: folder, reason: code });
      return [];
    });
    report.stoppedEarly ||= entries.length > left.entries;

    for (const entry of entries.slice(0, left.entries)) {
      left.entries--;
      report.entries++;
      const match = matchOf(entry.name, terms);
      const mayDescend = depth < DISCOVERY_LIMITS.depth;
      if (SKIPPED.has(entry.name) || (!match && !mayDescend)) continue;
      const file = path.join(folder, entry.name);
      // A link to nothing, or to itself, is no source.
      const target = entry.isSymbolicLink() ? await fs.stat(file).catch(() => undefined) : entry;
      if (target && match) matches.push({ path: file, ...match, depth });
      if (target?.isDirectory() && mayDescend) queue.push({ folder: file, depth: depth + 1, left });
    }
  }

  const best = matches.sort(byRank).slice(0, DISCOVERY_LIMITS.candidates);
  return {
    candidates: best.map(({ path: file, matchedTerms }) => ({ path: file, matchedTerms })),
    report: { ...report, matches: matches.length },
  };
}

/** A folder that is reached again, by a link or as another root, is empty the second time. */
async function listOnce(folder: string, listed: Set<string>): Promise<Dirent[]> {
  const real = await fs.realpath(folder);
  if (listed.has(real)) return [];
  listed.add(real);
  const entries = await fs.readdir(folder, { withFileTypes: true });
  // Links come last, so that a folder is found under its own name.
  return entries.sort((a, b) => Number(a.isSymbolicLink()) - Number(b.isSymbolicLink()) || byText(a.name, b.name));
}

function matchOf(name: string, terms: readonly string[]): Pick<Match, 'matchedTerms' | 'words'> | undefined {
  const folded = fold(name);
  const matchedTerms = terms.filter((term) => folded.includes(term));
  if (matchedTerms.length === 0) return undefined;
  const words = folded.split(/[^\p{L}\p{N}]+/u);
  return { matchedTerms, words: matchedTerms.filter((term) => words.includes(term)).length };
}

function byRank(a: Match, b: Match): number {
  return (
    b.matchedTerms.length - a.matchedTerms.length ||
    b.words - a.words ||
    a.depth - b.depth ||
    path.basename(a.path).length - path.basename(b.path).length ||
    byText(a.path, b.path)
  );
}
