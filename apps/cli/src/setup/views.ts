import type { HarnessReport, SetupReport } from '@crewline/harness/setup';
import type { Settings } from '@crewline/home';
import { styled, type Span } from '../output/view.ts';

type Choices = Pick<Settings, 'projectDefault' | 'answers'>;

export interface Proposal extends SetupReport {
  /** Undefined in a removal. */
  settings: (Choices & { path: string; changes: Partial<Choices>; changed: boolean }) | undefined;
}

type Line = Span | Span[];

export function changeView({ launcher, harnesses, settings }: Proposal): Line[] {
  const own = [
    launcher.changed ? [`  write ${launcher.path}, the launcher that the harnesses call`] : [],
    settings?.changed
      ? [
          `  edit ${settings.path}`,
          ...Object.entries(settings.changes).map(([key, value]) => diffLine('+', key, value)),
        ]
      : [],
  ].flat();
  return [
    ...harnesses.filter(({ files }) => files.length > 0).flatMap(harnessChange),
    ...(own.length > 0 ? [styled('bold', 'Crewline'), ...own, ''] : []),
  ];
}

export function dryRunView({ harnesses }: Proposal): Line[] {
  const blocked = harnesses.flatMap((harness) => {
    const lines = blockerLines(harness);
    return lines.length > 0 ? [styled('bold', harness.title), ...lines] : [];
  });
  return [...blocked, 'This was a dry run, and nothing was changed.'];
}

export function outcomeView({ harnesses, settings }: Proposal, changed: boolean): Line[] {
  const lines: Line[] = [changed ? 'Done.' : 'Nothing to change.', ...harnesses.flatMap(harnessOutcome)];
  if (harnesses.length === 0) lines.push('No harness was found.');
  if (harnesses.some(({ status }) => status === 'unconfirmed')) {
    lines.push('Then run "crewline setup" again to see which of them work.');
  }
  if (settings?.projectDefault === 'off') {
    lines.push('A project takes part only after "crewline on" in it. To undo that: crewline setup --no-opt-in');
  } else if (settings && changed) lines.push('Every project takes part, unless you run "crewline off" in it.');
  if (settings?.answers === 'on')
    lines.push('"crewline answer" can answer your agents\' prompts. To undo that: crewline setup --no-answers');
  return lines;
}

function harnessChange({ title, files, warnings }: HarnessReport): Line[] {
  return [
    styled('bold', title),
    ...files.flatMap(({ action, path, changes }) => [
      `  ${action} ${path}`,
      ...changes.map(({ sign, at, value }) => diffLine(sign, at, value)),
    ]),
    ...warnings.map(warningLine),
    '',
  ];
}

function harnessOutcome(harness: HarnessReport): Line[] {
  const { title, status, files, warnings, steps } = harness;
  const state = {
    working: styled('green', 'working'),
    unconfirmed: styled('yellow', 'set up, but none of its hooks has fired yet'),
    blocked: styled('yellow', 'set up, but its own settings block Crewline'),
    not_set_up: files.length > 0 ? 'removed' : 'not set up',
  }[status];
  // With a change, they were shown beside it.
  const unseen = files.length === 0 ? warnings : [];
  return [
    [styled('bold', title), ': ', state],
    ...unseen.map(warningLine),
    ...blockerLines(harness),
    ...steps.map((step) => `  - ${step}`),
  ];
}

function blockerLines({ blockers, unreadable }: HarnessReport): Line[] {
  return [
    ...blockers.map(({ message, fix }) => `${message} ${fix}`),
    ...unreadable.map((file) => `${file} cannot be read, so it is not known whether it switches Crewline off.`),
  ].map(warningLine);
}

function diffLine(sign: '+' | '-', at: string, value: unknown): Span {
  return styled(sign === '+' ? 'green' : 'red', `    ${sign} ${at}: ${JSON.stringify(value)}`);
}

function warningLine(warning: string): Span {
  return styled('yellow', `  ${warning}`);
}
