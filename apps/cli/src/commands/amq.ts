import fs from 'node:fs';
import path from 'node:path';
import type * as AmqBridge from '@crewline/amq-bridge';
import { InvalidArgumentError } from 'commander';
import { styled } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { exportBlocks, importBlocks, linkBlocks } from '../views/amq.ts';

interface Naming {
  map?: { handle: string; alias: string }[];
  project?: string;
}

const load = (): Promise<typeof AmqBridge> => import('@crewline/amq-bridge');

function collectPairs(text: string, earlier: Naming['map']): Naming['map'] {
  const pairs = text.split(',').map((pair) => {
    const [handle, alias, more] = pair.trim().split('=');
    if (!handle || !alias || more !== undefined) throw new InvalidArgumentError('Give HANDLE=ALIAS.');
    return { handle, alias };
  });
  return [...(earlier ?? []), ...pairs];
}

export function addAmqCommands(program: CrewlineCommand, session: Session): void {
  const { output } = session;
  const amq = program
    .command('amq')
    .description('bring mail from an AMQ root, write one, or run both side by side')
    .examples('amq import .agent-mail', 'amq link');
  const rootCommand = (name: string): CrewlineCommand =>
    amq.command(name).argument('[root]', 'default: as AMQ finds it, by AM_ROOT, .amqrc or .agent-mail');
  const namingCommand = (name: string): CrewlineCommand =>
    rootCommand(name)
      .option('--map <handle=alias>', 'give a handle this alias, or say that it is this agent; repeat it', collectPairs)
      .option('--project <name>', "for its handles (default: this folder's)");
  const rootOf = async (given: string | undefined): Promise<string> =>
    given === undefined ? (await load()).findRoot(session.env, process.cwd()) : path.resolve(given);

  namingCommand('import')
    .description('bring in its handles, mail and read state, and change nothing there; run it again to go on')
    .option('--dry-run', 'only say what it would bring')
    .examples('amq import .agent-mail --dry-run', 'amq import --map claude=old-claude')
    .action(async (root: string | undefined, options: Naming & { dryRun?: true }) => {
      const onProgress = ({ done, total }: AmqBridge.Progress): Promise<void> =>
        output.progress(total === undefined ? `Found ${done} files` : `Went through ${done} of ${total} files`);
      const { importRoot } = await load();
      const importing = importRoot(session.bus, await rootOf(root), { ...options, onProgress });
      const report = await importing.finally(() => output.progress());
      await output.show({ ...report, dryRun: options.dryRun ?? false }, () => importBlocks(report, options.dryRun));
    });

  rootCommand('export')
    .description('write all mail as a root that AMQ opens; run it again to add what is new')
    .examples('amq export mail')
    .action(async (root: string | undefined) => {
      const onProgress = ({ done }: AmqBridge.Progress): Promise<void> => output.progress(`Wrote ${done} messages`);
      const { exportRoot } = await load();
      const report = await exportRoot(session.bus, await rootOf(root), onProgress).finally(() => output.progress());
      await output.show(report, () => exportBlocks(report));
      // A copy that lacks some mail must not pass for a whole one.
      if (report.skipped.length > 0) output.exitCode = 1;
    });

  namingCommand('link')
    .alias('add')
    .description('have the daemon carry mail both ways from now on')
    .examples('amq link', 'amq link .agent-mail/collab')
    .action(async (root: string | undefined, options: Naming) => {
      const linked = await session.bus.linkRoot({ ...options, root: await rootOf(root) });
      await output.show(linked, () => linkBlocks(linked.link));
      await output.warn(linked.warnings);
    });

  amq
    .command('unlink')
    .alias('remove')
    .description('stop that; the root stays as it is')
    .argument('[root]', 'default: the one that is linked, or else as AMQ finds it')
    .examples('amq unlink')
    .action(async (given: string | undefined) => {
      const { links } = await session.bus.links({});
      const root = given === undefined && links.length === 1 ? (links[0]?.root ?? '') : await rootOf(given);
      const unlinked = await session.bus.unlinkRoot({ root: fs.existsSync(root) ? fs.realpathSync(root) : root });
      await output.show(unlinked, () => [['Unlinked ', styled('cyan', unlinked.link.root), '.']]);
      await output.warn(unlinked.warnings);
    });

  amq
    .command('status')
    .alias('list')
    .description('show each linked root, with its backlog and problems')
    .examples('amq status')
    .action(async () => {
      const listed = await session.bus.links({});
      await output.show(listed, () =>
        listed.links.length === 0 ? ['No root is linked.'] : listed.links.flatMap(linkBlocks),
      );
    });
}
