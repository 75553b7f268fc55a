/** What Crewline does with a harness, unless its `exceptions` say otherwise. Each has a story that runs the real program. */
export type Ability =
  | 'isOneAgent'
  | 'keepsAliasOnResume'
  | 'keepsAliasOnClear'
  | 'keepsSubagentsApart'
  | 'staysOutHeadless'
  | 'hearsUrgentMail'
  | 'continuesTurn'
  | 'wakes'
  | 'wakesAfterEsc'
  | 'takesNudge'
  | 'guardsEdits'
  | 'guardsGit'
  | 'survivesBrokenHook'
  | 'showsOutage'
  | 'departs'
  | 'reportsDeath'
  | 'givesLastWords'
  | 'reportsEsc'
  | 'recoversFromLimit'
  | 'knowsLimitEnd'
  | 'reportsSignIn'
  | 'showsPrompts'
  | 'takesAnswers'
  | 'answersQuestions'
  | 'worksHeadless'
  | 'staysInWorktree'
  | 'worksInWindow'
  | 'joinsCrew';

/** For each ability that a harness lacks, a sentence that says why, or what happens instead. */
export type Exceptions = Partial<Record<Ability, string>>;

export const NO_LIMIT_END = 'Crewline cannot learn from it when a limit ends, and so tries again at growing intervals.';
