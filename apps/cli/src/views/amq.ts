import type { ExportReport, ImportReport, Skipped } from '@crewline/amq-bridge';
import type { AmqLink } from '@crewline/protocol/wire';
import { styled, type Block } from '../output/view.ts';
import { fieldBlocks } from './fields.ts';

const names = (pairs: ImportReport['handles']): string =>
  pairs.map(({ handle, alias }) => (handle === alias ? handle : `${handle} (${alias} on the bus)`)).join(', ');

function skippedBlocks(skipped: readonly Skipped[]): Block[] {
  return skipped.map(({ file, reason }) => [styled('yellow', 'skipped '), `${file}: ${reason}`]);
}

export function importBlocks(report: ImportReport, isDryRun = false): Block[] {
  const { root, imported, duplicates, skipped, deadLetters, handles } = report;
  return [
    ...skippedBlocks(skipped),
    [
      isDryRun ? 'Would import from ' : 'Imported from ',
      styled('cyan', root),
      `: ${imported} new, ${duplicates} known already, ${skipped.length} skipped.`,
    ],
    ...fieldBlocks({ Handles: names(handles), 'Dead letters left there': deadLetters > 0 ? String(deadLetters) : '' }),
  ];
}

export function exportBlocks({ root, exported, unchanged, skipped }: ExportReport): Block[] {
  return [
    ...skippedBlocks(skipped),
    [
      'Exported to ',
      styled('cyan', root),
      `: ${exported} written, ${unchanged} there already, ${skipped.length} skipped.`,
    ],
  ];
}

export function linkBlocks({ root, project, handles, mailboxes, backlog, problems }: AmqLink): Block[] {
  return [
    [styled('cyan', root), ` is linked, in the project ${project}.`],
    ...fieldBlocks({
      "AMQ's agents": names(handles),
      "The bus's mailboxes": names(mailboxes),
      Backlog: backlog > 0 ? String(backlog) : '',
    }),
    ...problems.map((problem) => [styled('red', 'problem '), problem]),
  ];
}
