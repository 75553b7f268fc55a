import { harnesses, type Ability, type Harness } from '@crewline/harness';
import { table } from './markdown.ts';

export const ABILITIES: Record<Ability, string> = {
  isOneAgent: 'One conversation is one agent',
  keepsAliasOnResume: 'Keeps its alias when resumed',
  keepsAliasOnClear: 'Keeps its alias when cleared',
  keepsSubagentsApart: 'Subagents are kept apart',
  staysOutHeadless: 'A headless run stays out',
  hearsUrgentMail: 'Told of urgent mail after a tool',
  continuesTurn: 'Mail continues a turn',
  wakes: 'Woken when idle',
  wakesAfterEsc: 'Woken after Esc',
  takesNudge: 'Takes a `nudge`',
  guardsEdits: '[Edits](working-together.md#edits-and-commits) are checked',
  guardsGit: '[Git commands](git-guard.md) are checked',
  survivesBrokenHook: 'A hook that fails blocks nothing',
  showsOutage: 'Shows that Crewline is down',
  departs: 'Leaves when you quit',
  reportsDeath: 'Its death is reported',
  givesLastWords: 'Its last words are shown',
  reportsEsc: 'Esc makes it idle',
  recoversFromLimit: '[Goes on](walking-away.md) after a usage limit',
  knowsLimitEnd: 'Knows when a limit ends',
  reportsSignIn: 'A failed sign-in is reported',
  showsPrompts: 'Prompts are shown',
  takesAnswers: 'Prompts are answered from elsewhere',
  answersQuestions: 'Questions are answered from elsewhere',
  worksHeadless: '[Works](run.md) headless',
  staysInWorktree: 'A worker keeps to its worktree',
  worksInWindow: 'Works in a tmux window',
  joinsCrew: 'Joins a [crew](crews.md)',
};

/** `releases` has the version that the stories run, for each harness that they run. */
export function harnessTable(releases: Partial<Record<string, string>>): string {
  const tried = harnesses.filter(({ name }) => name in releases);
  const notes: string[] = [];
  function cellOf({ title, exceptions }: Harness, ability: Ability): string {
    const exception = exceptions[ability];
    if (exception === undefined) return 'Yes';
    const sharers = tried.filter((each) => Object.values(each.exceptions).includes(exception));
    const note = `**${sharers.length > 1 ? sharers.map((each) => each.title).join(', ') : title}.** ${exception}`;
    if (!notes.includes(note)) notes.push(note);
    return `No (${notes.indexOf(note) + 1})`;
  }
  const rows = Object.entries(ABILITIES).map(([ability, label]) => [
    label,
    ...tried.map((harness) => cellOf(harness, ability as Ability)),
  ]);
  return [
    table(
      ['', ...tried.map(({ title }) => title)],
      [['Tried with', ...tried.map(({ name }) => releases[name] ?? '')], ...rows],
    ),
    notes.map((note, index) => `${index + 1}. ${note}`).join('\n'),
  ].join('\n\n');
}
