import type { Input } from '@crewline/protocol/wire';
import { ago } from '@crewline/station';
import { addPageOptions, wholeNumber } from '../input/options.ts';
import { readTyped } from '../input/read-text.ts';
import { styled, type Table } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { moreHint } from '../views/page.ts';

type WriteOptions = Pick<Input<'setValue'>, 'ifRevision' | 'project'>;

const KEY = ['<key>', "the value's name, such as api.port"] as const;
const IF_REVISION = [
  '--if-revision <n>',
  'only if this is its revision now; 0 if it must not exist',
  wholeNumber,
] as const;

export function addValueCommands(program: CrewlineCommand, session: Session): void {
  const { output } = session;
  const value = program
    .command('value')
    .description("your project's small shared facts: a port, a branch, a decision")
    .examples('value set api.port 8080', 'value get api.port');
  const command = (name: string): CrewlineCommand =>
    value.command(name).option('--project <name>', "another project's, as the operator");

  command('set')
    .description('set a value')
    .argument(...KEY)
    .argument('<value>', '- reads standard input')
    .option(...IF_REVISION)
    .examples('value set api.port 8080', 'value set lead ada --if-revision 0')
    .action(async (key: string, text: string, options: WriteOptions) => {
      const set = await session.bus.setValue({ ...options, key, value: await readTyped(text) });
      await output.show(set, () => [['Set ', styled('cyan', set.value.key), `, at revision ${set.value.revision}.`]]);
    });

  command('get')
    .alias('show')
    .description('print a value; --json adds its author and revision')
    .argument(...KEY)
    .examples('value get api.port')
    .action(async (key: string, options: { project?: string }) => {
      const got = await session.bus.value({ ...options, key });
      // A script that takes the value gets it whole, and a terminal gets nothing that it would obey.
      if (!output.isJson && !output.isTerminal) await output.write(`${got.value.value}\n`);
      else await output.show(got, () => [{ margin: '', passage: got.value.value }]);
    });

  addPageOptions(command('list'))
    .description('list the values')
    .examples('value list')
    .action(async (options: Input<'values'>) => {
      const page = await session.bus.values(options);
      const table: Table = {
        columns: ['KEY', 'REVISION', 'AUTHOR', 'SET', 'VALUE'],
        rows: page.values.map((item) => [
          styled('cyan', item.key),
          String(item.revision),
          item.author,
          styled('dim', ago(item.updated)),
          item.value,
        ]),
      };
      await output.show(page, () => (page.values.length === 0 ? ['No values.'] : [table, ...moreHint(page)]));
    });

  command('delete')
    .alias('remove')
    .description('delete a value')
    .argument(...KEY)
    .option(...IF_REVISION)
    .examples('value delete api.port')
    .action(async (key: string, options: WriteOptions) => {
      const deleted = await session.bus.deleteValue({ ...options, key });
      await output.show(deleted, () => [['Deleted ', styled('cyan', deleted.value.key), '.']]);
    });
}
