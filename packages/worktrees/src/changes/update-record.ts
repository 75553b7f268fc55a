import { hash } from 'node:crypto';
import path from 'node:path';
import { findWorkingTree, type GitReader, type Status } from '@crewline/git';
import { groupBy, remember } from '@crewline/helpers';
import type { Environment } from '@crewline/home';
import type { Call } from '../agents/call-log.ts';
import { contentOf, isWithin, stateOf, type FileState } from '../files.ts';
import { attributor, soleAgentOf } from './attribute.ts';
import type { ChangedFile, ChangeRecord, Editor, Ending } from './change-record.ts';

const MAX_DIGESTED_BYTES = 1024 * 1024;
const MAX_DIGESTED_FILES = 2000;
const MAX_ENDED_FILES = 1000;
const MAX_ENDINGS = 20;

export interface Evidence {
  git: GitReader;
  env: Environment;
  status: Status;
  /** When git was asked. */
  checkedAt: number;
  /** Those that have run since the record was made. */
  calls: Call[];
  /** An agent that had no alias when it was recorded may have one now. */
  currentName: (agent: string) => string;
  isLive: (agent: string) => boolean;
}

/** An editor's change was in the file when it had this stamp, and its worktree was at this commit. */
interface Sighting {
  editor: Editor;
  stamp: string;
  head: string | null | undefined;
}

type Ended = Pick<Ending, 'kind' | 'agent' | 'by' | 'at'> & { path: string };

/** The record as it stands after all that has happened since it was made. */
export function updateRecord(before: ChangeRecord, evidence: Evidence): ChangeRecord {
  const { git, status, checkedAt, calls, isLive } = evidence;
  const { worktree } = before;
  const known = new Map(before.files.map((file) => [file.path, withCurrentNames(file, evidence)]));
  const changed = new Set(status.entries.map((entry) => entry.path));
  const sightings = sightingsOf(before, known, changed, evidence);
  const ignored = new Set(git.ignoredAmong([...sightings.keys()].filter((file) => !changed.has(file))));
  const wasCommitted = commitChecker(git, status.head);
  const whoChanged = attributor(worktree, calls, evidence.env);
  const committer = soleAgentOf(calls.filter(({ command }) => /\bgit\b.*\b(commit|--continue)\b/s.test(command ?? '')));

  const files: ChangedFile[] = [];
  const ended: Ended[] = [];
  function end(file: string, { agent, at, isInferred }: Editor, kind: Ended['kind'], by: string | null): void {
    if (agent !== null && by !== null && by !== agent && !isInferred && isLive(agent))
      ended.push({ kind, agent, by, at, path: file });
  }

  for (const file of new Set([...changed, ...sightings.keys()])) {
    const now = stateOf(path.join(worktree, file));
    const [last, seen = []] = [known.get(file), sightings.get(file)];
    if (changed.has(file) || (ignored.has(file) && now.stats)) {
      const digest = changed.size <= MAX_DIGESTED_FILES ? digestOf(worktree, file, now, last) : undefined;
      // All deletions look alike, so one that an agent has just made is not an earlier one coming back.
      const isDeletedAnew =
        last?.state === 'ended' && !now.stats && (seen.length > 0 || isNamed(whoChanged(file, now.changedAt)));
      const isAsBefore =
        last !== undefined && !isDeletedAnew && (last.stamp === now.stamp || (!!digest && last.digest === digest));
      // A change that was committed has ended, although somebody has changed the file again since.
      const lasting = seen.filter(({ stamp, head }) => isAsBefore || stamp === now.stamp || !wasCommitted(file, head));
      const editors = lasting.map(({ editor }) => editor);
      // Deleting a tracked file is a change too, and takes the earlier ones with it.
      for (const { editor } of now.stats ? [] : lasting.filter(({ stamp }) => stamp !== now.stamp))
        end(file, editor, 'discarded', whoChanged(file, now.changedAt).agent);
      if (isAsBefore && last.state === 'ended') editors.unshift(...last.editors);
      if (!isAsBefore && !seen.some(({ stamp }) => stamp === now.stamp)) editors.push(whoChanged(file, now.changedAt));
      const state = changed.has(file) ? 'changed' : 'ignored';
      files.push({ path: file, state, editors: latestOfEach(editors), stamp: now.stamp, digest });
      continue;
    }

    const { stamp } = seen.at(-1) ?? now;
    const editors = latestOfEach(seen.map(({ editor }) => editor));
    files.push({ path: file, state: 'ended', editors, stamp, digest: last?.stamp === stamp ? last.digest : undefined });
    for (const { editor, head, stamp: seenAs } of seen) {
      const kind = seenAs === now.stamp || wasCommitted(file, head) ? 'committed' : 'discarded';
      end(file, editor, kind, kind === 'committed' ? committer : whoChanged(file, now.changedAt).agent);
    }
  }

  const listed = new Set(files.map((file) => file.path));
  const all = [...[...known.values()].filter((file) => !listed.has(file.path)), ...files];
  const hasLiveEditor = ({ editors }: ChangedFile): boolean => editors.some(({ agent }) => agent && isLive(agent));
  return {
    worktree,
    checkedAt,
    head: status.head,
    branch: status.branch,
    files: [
      ...all.filter(({ state }) => state === 'ended').slice(-MAX_ENDED_FILES),
      ...all.filter((file) => file.state === 'changed' || (file.state === 'ignored' && hasLiveEditor(file))),
    ],
    endings: [...before.endings, ...endingsOf(ended, checkedAt)].slice(-MAX_ENDINGS),
  };
}

function isNamed({ agent, isInferred }: Editor): boolean {
  return agent !== null && !isInferred;
}

function withCurrentNames(file: ChangedFile, { currentName }: Evidence): ChangedFile {
  return { ...file, editors: file.editors.map((each) => ({ ...each, agent: each.agent && currentName(each.agent) })) };
}

/** By path, oldest first: what the record had, and then each edit since. */
function sightingsOf(
  { worktree, head, checkedAt: since }: ChangeRecord,
  known: Map<string, ChangedFile>,
  changed: Set<string>,
  { calls, checkedAt }: Evidence,
): Map<string, Sighting[]> {
  const sightings = new Map<string, Sighting[]>();
  for (const { path: file, state, editors, stamp } of known.values())
    if (state !== 'ended')
      sightings.set(
        file,
        editors.map((editor) => ({ editor, stamp, head })),
      );

  for (const { agent, to: at = Infinity, edits = [] } of calls) {
    for (const edit of at > since && at <= checkedAt ? edits : []) {
      if (!isWithin(worktree, edit.file) || findWorkingTree(path.dirname(edit.file))?.root !== worktree) continue;
      // On macOS git composes the accents of a name that the disk keeps apart.
      const onDisk = path.relative(worktree, edit.file);
      const file = changed.has(onDisk.normalize('NFC')) ? onDisk.normalize('NFC') : onDisk;
      // The file may have been seen between the edit and its hook.
      const earlier = (sightings.get(file) ?? []).filter(({ editor, stamp }) => editor.agent ?? stamp !== edit.stamp);
      sightings.set(file, [...earlier, { editor: { agent, at }, stamp: edit.stamp, head: edit.head }]);
    }
  }
  return sightings;
}

/** Says whether the commits since an earlier HEAD have changed a file. */
function commitChecker(git: GitReader, head: string | null): (file: string, earlier: Sighting['head']) => boolean {
  const changedSince = new Map<string, Set<string>>();
  return (file, earlier) => {
    if (head === null || earlier === undefined || earlier === head) return false;
    if (earlier === null) return git.blobsIn(head, [file])?.has(file) ?? false;
    return remember(changedSince, earlier, () => new Set(git.pathsChangedBetween(earlier, head))).has(file);
  };
}

function digestOf(worktree: string, file: string, { stamp, stats }: FileState, last?: ChangedFile): string | undefined {
  if (last?.stamp === stamp && last.digest !== undefined) return last.digest;
  try {
    const content = stats && stats.size <= MAX_DIGESTED_BYTES ? contentOf(path.join(worktree, file), stats) : undefined;
    return stats && content && `${stats.mode} ${hash('sha1', content, 'base64')}`;
  } catch {
    // Without a digest the stamp decides.
    return undefined;
  }
}

/** One for each agent, which is inferred only if all of its changes were. */
function latestOfEach(editors: Editor[]): Editor[] {
  return Array.from(
    groupBy(editors, ({ agent }) => agent),
    ([agent, all]) => ({
      agent,
      at: Math.max(...all.map(({ at }) => at)),
      ...(all.every(({ isInferred }) => isInferred) && { isInferred: true as const }),
    }),
  );
}

function endingsOf(ended: Ended[], at: number): Ending[] {
  return Array.from(groupBy(ended, ({ kind, agent, by }) => `${kind} ${agent} ${by}`).values(), (group) => {
    const [{ kind, agent, by }] = group;
    // Two processes that see the same thing give it the same id, so the bus tells of it once.
    const id = hash('sha1', JSON.stringify(group));
    return { id, kind, agent, by, paths: [...new Set(group.map((each) => each.path))], at };
  });
}
