import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import type { Environment } from '@crewline/home';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { staySmall } from '../start-up/stay-small.ts';

export function addMcpCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('mcp')
    .description('serve the MCP tools on stdio; a coding agent runs this')
    .examples('mcp', 'mcp --as ada')
    .action(async () => {
      staySmall();
      enterWorkspace(session.env);
      await (await import('../mcp/serve.ts')).serve(session);
    });
}

/** A harness that has no folder open, or does not know the placeholder in its settings, passes that on as it is. */
function enterWorkspace(env: Environment): void {
  const folder = (env.CREWLINE_WORKSPACE ?? '').replace(/^~(?=\/|$)/, () => homedir());
  if (path.isAbsolute(folder) && fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) process.chdir(folder);
}
