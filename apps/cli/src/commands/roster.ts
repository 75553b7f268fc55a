import path from 'node:path';
import type * as Project from '@crewline/crew/project';
import { currentFolder } from '@crewline/identity';
import { BusError } from '@crewline/protocol/wire';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { initBlocks, lockBlocks, mermaid, packBlocks, remarkLines, rosterBlocks } from '../views/roster.ts';

const DIR = ['[dir]', 'the folder of roster.yaml', '.'] as const;

const loadProject = (): Promise<typeof Project> => import('@crewline/crew/project');

export function addRosterCommands(program: CrewlineCommand, session: Session): void {
  addRosterCommand(program, session);
  addCapsuleCommand(program, session);
}

function addRosterCommand(program: CrewlineCommand, { env, output }: Session): void {
  const roster = program
    .command('roster')
    .description('write, check and lock the roster.yaml that declares a crew')
    .examples('roster init', 'roster check', 'roster lock');

  roster
    .command('init')
    .description('write a small crew that works; it overwrites nothing')
    .argument(...DIR)
    .examples('roster init', 'roster init crews/review')
    .action(async (dir: string) => {
      const written = (await loadProject()).initProject(absolute(dir));
      await output.show(written, () => initBlocks(dir, written));
    });

  roster
    .command('check')
    .description('show the members, who may call whom and any warnings; exits 5 if the roster is refused')
    .argument(...DIR)
    .option('--graph', 'print the call graph as Mermaid')
    .examples('roster check', 'roster check crews/review --graph')
    .action(async (dir: string, { graph }: { graph?: true }) => {
      const { admitProject, reportOn } = await loadProject();
      const report = reportOn(admitProject(absolute(dir), { env }));
      if (output.isJson) return output.json(graph ? { ...report, graph: mermaid(report) } : report);
      const remarks = remarkLines(report);
      if (!graph) return output.print([...rosterBlocks(report), ...(remarks.length > 0 ? ['', ...remarks] : [])]);
      await output.write(mermaid(report));
      for (const line of remarks) await output.note(line);
    });

  roster
    .command('lock')
    .description("pin each capsule's hash in murmur.lock, packing any that has changed")
    .argument(...DIR)
    .examples('roster lock')
    .action(async (dir: string) => {
      const locked = (await loadProject()).lockProject(absolute(dir), { env });
      await output.show(locked, () => lockBlocks(locked));
    });
}

function addCapsuleCommand(program: CrewlineCommand, { output }: Session): void {
  program
    .command('capsule')
    .description('pack the folders that members run')
    .examples('capsule pack capsules/lead')
    .command('pack')
    .description("build a reproducible zip and its hash in the project's store")
    .argument('<dir>', 'the folder of murmur.yaml')
    .option('--into <dir>', 'whose store (default: here if there is a roster.yaml, else the nearest above <dir>)')
    .examples('capsule pack capsules/lead', 'capsule pack ../capsules/linter --into .')
    .action(async (dir: string, { into }: { into?: string }) => {
      const { packCapsule, projectFor } = await loadProject();
      const packed = packCapsule(absolute(dir), into === undefined ? projectFor(dir, absolute('.')) : absolute(into));
      await output.show(packed, () => packBlocks(packed));
    });
}

function absolute(dir: string): string {
  if (path.isAbsolute(dir) || currentFolder() !== undefined) return path.resolve(dir);
  throw new BusError('invalid_folder', 'The current folder no longer exists. Change to one that does.');
}
