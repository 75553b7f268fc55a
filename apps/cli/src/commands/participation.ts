import fs from 'node:fs';
import { locateHome, readSettings, updateSettings } from '@crewline/home';
import { detectProject } from '@crewline/identity';
import { BusError } from '@crewline/protocol/wire';
import { styled } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

const CHOICES = [
  { choice: 'off', description: "keep a project's conversations off the bus", effect: 'are left alone' },
  { choice: 'on', description: "let a project's conversations join the bus", effect: 'join the bus' },
] as const;

export function addParticipationCommands(program: CrewlineCommand, session: Session): void {
  for (const { choice, description, effect } of CHOICES) {
    program
      .command(choice)
      .description(description)
      .argument('[dir]', 'a folder of a repository, or a plain folder with everything below it', '.')
      .examples(choice, `${choice} ~/work`)
      .action(async (folder: string) => {
        const [home, cwd] = [locateHome(session.env), realFolder(folder)];
        const { key, name, keys = [] } = detectProject(cwd, session.env);
        const project = { key, name };
        // An earlier choice under another of its keys would outrank this one.
        const chosen = Object.keys(readSettings(home).projects).filter((each) => keys.includes(each));
        await updateSettings(home, { projects: Object.fromEntries([key, ...chosen].map((each) => [each, choice])) });
        session.rememberProject(cwd);
        await session.output.show({ project, takesPart: choice === 'on' }, () => [
          ['Crewline is ', styled('bold', choice), ` for ${project.name} (${project.key}).`],
          `Conversations there ${effect}. Restart any that is open.`,
        ]);
      });
  }
}

function realFolder(folder: string): string {
  try {
    if (fs.statSync(folder).isDirectory()) return fs.realpathSync.native(folder);
  } catch {
    // Missing and unreachable need the same next step.
  }
  throw new BusError('file_not_found', `There is no folder ${JSON.stringify(folder)}. Name a folder of the project.`, {
    folder,
  });
}
