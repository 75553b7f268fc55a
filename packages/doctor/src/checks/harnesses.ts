import path from 'node:path';
import { canRun, harnessNames } from '@crewline/harness';
import { inspectHarness, type HarnessReport } from '@crewline/harness/setup';
import type { Home } from '@crewline/home';
import { workspaceAt } from '@crewline/identity';
import type { CheckContext } from '../check-context.ts';
import { error, note, ok, warning, type Finding } from '../finding.ts';
import { explained } from '../wording.ts';
import { rewriteLauncher } from './launcher.ts';

export function checkHarnesses(home: Home, context: CheckContext): Finding[] {
  const findings = harnessNames.flatMap((name) => checkHarness(name, home, context));
  return findings.length > 0 ? findings : [note('N-HAR-002', `Found no harness: none of ${harnessNames.join(', ')}.`)];
}

function checkHarness(name: string, home: Home, context: CheckContext): Finding[] {
  const { env, installation, cwd } = context;
  const state = inspectHarness(name, { home, env, installation, workspace: workspaceAt(cwd) });
  if (!state) return [];
  if ('refusal' in state) {
    const [cause, fix] = explained(state.refusal);
    const message = `The set-up of ${state.title} cannot be read. ${cause}`;
    return [state.wasSetUp ? error('E-HAR-002', message, fix) : warning('W-HAR-004', message, fix)];
  }

  const { report, programs, wasSetUp } = state;
  const setUp = `Run "crewline setup ${name}".`;
  if (programs.length === 0 && report.files.length > 0) {
    return wasSetUp
      ? [warning('W-HAR-003', `${report.title} was set up, but Crewline's entries are gone from its files.`, setUp)]
      : [note('N-HAR-001', `${report.title} is here, but is not set up.`, setUp)];
  }
  // What a bare name means depends on the PATH that the harness has.
  const gone = programs.filter((program) => path.isAbsolute(program) && !canRun(program));
  if (gone.length === 0) return [...standingOf(report, setUp), ...settingsFindings(report)];
  return gone.map((program) => {
    const message = `${report.title} calls ${program}, which no longer exists or cannot be run.`;
    return error('E-HAR-001', message, setUp, program === home.launcher ? rewriteLauncher(home, context) : undefined);
  });
}

function standingOf({ title, status, files, steps }: HarnessReport, setUp: string): Finding[] {
  if (files.length > 0) {
    const where = files.map((file) => file.path).join(' and ');
    return [warning('W-HAR-001', `The entries for ${title} are outdated or incomplete, in ${where}.`, setUp)];
  }
  if (status === 'blocked') return [];
  if (status === 'working') return [ok('I-HAR-001', `${title} is set up, and its hooks have fired.`)];
  return [warning('W-HAR-002', `${title} is set up, but none of its hooks has fired since.`, steps.join(' '))];
}

function settingsFindings({ title, blockers, unreadable }: HarnessReport): Finding[] {
  return [
    ...blockers.map(({ message, fix }) =>
      warning('W-HAR-005', `${title}: ${message}`, `${fix} Then restart ${title}.`),
    ),
    ...unreadable.map((file) =>
      warning(
        'W-HAR-006',
        `${title}: ${file} cannot be read, so it is not known whether it switches Crewline off.`,
        'Make sure that you may read the file, and that its syntax is valid.',
      ),
    ),
  ];
}
