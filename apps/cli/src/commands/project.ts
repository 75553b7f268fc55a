import { PROJECT_KEYS } from '@crewline/home';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import type * as Projects from '../project/index.ts';
import type { UseOptions } from '../project/use-project.ts';

const load = (): Promise<typeof Projects> => import('../project/index.ts');

export function addProjectCommands(program: CrewlineCommand, session: Session): void {
  const project = program
    .command('project')
    .description('see which project a folder is in, choose one, or change its settings')
    .examples('project show', 'project use shop');

  project
    .command('show')
    .description('say which project and bus this folder is in, and why')
    .examples('project show')
    .action(async () => (await load()).showProject(session));

  project
    .command('list')
    .description("list the projects on this folder's bus")
    .examples('project list')
    .action(async () => (await load()).listProjects(session));

  const keys = Object.entries(PROJECT_KEYS).map(([key, meaning]) => `${key}: ${meaning}`);
  project
    .command('set')
    .description("store one of this project's settings in your home")
    .argument('<key>', keys.join('; '))
    .argument('<value>', 'quote a command')
    .examples('project set check "npm test"', 'project set landOn staging')
    .action(async (key: string, value: string) => (await load()).setProject(session, key, value));

  project
    .command('unset')
    .description("remove one of this project's settings")
    .argument('<key>', 'as for project set')
    .examples('project unset check')
    .action(async (key: string) => (await load()).setProject(session, key, undefined));

  project
    .command('use')
    .description('put this checkout, with its worktrees, in a project')
    .argument('<name>', 'as project list or login shows it')
    .option('--new', 'make that project')
    .option('--bus <url>', 'where several buses have that name: an address, or local')
    .examples('project use shop', 'project use shop-v2 --new')
    .action(async (name: string, options: UseOptions) => (await load()).useProject(session, name, options));
}
