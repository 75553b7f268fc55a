import { abridge } from '@crewline/helpers';
import type { Output } from '@crewline/protocol/wire';
import type { Block } from '../output/view.ts';
import { taskTree } from './tasks.ts';

type Imported = Output<'importPlan'>;

const MAX_IDS = 10;

export function importBlocks({ tasks, checked, pruned, differences, dryRun }: Imported): Block[] {
  const created = tasks.filter((task) => task.new).map(({ id }) => id);
  const old = tasks.length - created.length;
  const count = `${created.length} ${created.length === 1 ? 'task' : 'tasks'}`;
  const summary = [
    created.length === 0
      ? 'Nothing is new.'
      : `${dryRun ? 'Would create' : 'Created'} ${count}: ${abridge(created, MAX_IDS)}.`,
    old > 0 && `Imported before: ${old}.`,
    checked > 0 && `Checked, and so done: ${checked}.`,
    pruned.length > 0 && `Finished and pruned: ${abridge(pruned, MAX_IDS)}.`,
    dryRun && 'Nothing was stored.',
  ];
  return [
    ...taskTree(tasks),
    ...(tasks.length > 0 ? [''] : []),
    summary.filter(Boolean).join(' '),
    ...(differences.length > 0 ? ['', 'These tasks differ from the file, and were left as they are:'] : []),
    ...differences.map(differenceLine),
    ...(differences.some(({ fields }) => fields.includes('title'))
      ? ['If an item with a new title is other work, put the old item back in the file too, and import it again.']
      : []),
  ];
}

function differenceLine({ id, line, fields }: Imported['differences'][number]): string {
  if (line === null) return `  ${id} is no longer in the file. To drop it: crewline task cancel ${id}`;
  const commands = {
    title: 'edit',
    body: 'edit',
    priority: 'edit',
    target: 'reassign',
    after: 'after',
    done: 'cancel',
    removed: 'cancel',
  };
  const named = fields.map((field) => (field === 'done' ? 'checked but unfinished' : field));
  const next = [...new Set(fields.map((field) => `crewline task ${commands[field]} ${id}`))];
  return `  ${id}, line ${line}: ${named.join(', ')}. To change it: ${next.join(', ')}`;
}
