import { shellQuote } from '@crewline/harness';
import type { Resolution, RoleListing, Status } from '@crewline/source-ladder';
import type { DriftCheck } from '@crewline/sources';
import { styled, type Block, type Span, type Table } from '../output/view.ts';

const STAGES = ['override', 'own module', 'discovery', 'foreign provider', 'dialogue'];

function statusSpan(status: Status): Span {
  return styled(
    status === 'resolved' ? 'green' : ['proposed', 'not_found'].includes(status) ? 'yellow' : 'red',
    status,
  );
}

export function resolutionBlocks(resolution: Resolution): Block[] {
  const { role, stage, status, source, path, message, candidates, dialog } = resolution;
  const isOpen = candidates.length > 0 || dialog !== null;
  return [
    [styled('cyan', role), ' ', statusSpan(status), styled('dim', ` (stage ${stage}, ${STAGES[stage] ?? ''})`)],
    ...(path === null ? [] : [styled('bold', path)]),
    ...(path === null && source ? [{ margin: '  ', passage: JSON.stringify(source, null, 2) }] : []),
    message,
    ...candidates.map((candidate) => [
      `  ${candidate.path}`,
      styled('dim', `  (${candidate.matchedTerms.join(', ')})`),
    ]),
    ...(dialog ? [`  ${dialog.where}`, `  ${dialog.ifUnknown}`] : []),
    ...(isOpen ? [styled('dim', `Answer with: crewline source confirm ${shellQuote(role)} PATH`)] : []),
  ];
}

export function rolesTable(roles: RoleListing[]): Table {
  return {
    columns: ['ROLE', 'STATUS', 'FROM', 'SOURCE'],
    rows: roles.map(({ role, stage, status, path, message, override }) => [
      styled('cyan', role),
      statusSpan(status),
      stage < 2 ? (STAGES[stage] ?? '') : '-',
      (status === 'resolved' ? path : null) ??
        (override?.active === false ? `${message} Its override is off.` : message),
    ]),
  };
}

export function driftBlocks(checks: DriftCheck[]): Block[] {
  const drifted = checks.filter(({ drift }) => drift !== null);
  const count = (kind: DriftCheck['kind']): number => checks.filter((check) => check.kind === kind).length;
  return [
    ...drifted.map(({ name, drift }) => [styled('red', 'drift '), styled('cyan', name), `: ${drift ?? ''}`]),
    `Overrides: ${count('override')}. Pointer skills: ${count('pointer')}. Drifted: ${drifted.length}.`,
  ];
}
