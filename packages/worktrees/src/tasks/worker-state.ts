import path from 'node:path';
import { realPath, type WorkingTree } from '@crewline/git';
import { writeAtomically, type Home } from '@crewline/home';
import { readState } from '../files.ts';

/** What a runner remembers of one agent, so that a later runner can go on where it stopped. */
export interface WorkerState {
  /** The id of the task that it works on. */
  task?: string;
  harness?: string;
  alias?: string;
  conversation?: string;
  /** The worktree that Crewline has made for it. */
  made?: WorkingTree & { branch?: string; isPrepared?: true };
  /** How often its task had been sent back when the landing branch was last merged into that. */
  mergedAtRework?: number;
}

const fileIn = (folder: string): string => path.join(folder, 'state.json');

export function readWorkerState(folder: string): WorkerState {
  return readState(fileIn(folder)) ?? {};
}

export function updateWorkerState(folder: string, news: WorkerState): WorkerState {
  const state = { ...readWorkerState(folder), ...news };
  writeAtomically(fileIn(folder), JSON.stringify(state));
  return state;
}

/** The worktree at this root, if Crewline made it for exactly this task. */
export function worktreeMadeFor(home: Home, root: string, task: string): WorkingTree | undefined {
  const folder = path.dirname(root);
  const state = path.dirname(folder) === realPath(home.workers) ? readWorkerState(folder) : {};
  return state.task === task && state.made?.root === root ? state.made : undefined;
}
