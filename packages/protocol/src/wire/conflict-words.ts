import type { ChangeConflict } from '../schemas/changes.ts';

/** Each follows the names of two agents that changed the same files. */
export const CONFLICT_WORDS: Record<ChangeConflict['kind'], string> = {
  conflict: 'conflict (a trial merge failed)',
  overlap: 'overlap (a trial merge was clean)',
  untried: 'overlap (no merge could be tried)',
};
