import { VERSION } from '../installation.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

export function addMcpCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('mcp')
    .description('serve the MCP tools on stdio; a coding agent runs this')
    .examples('mcp', 'mcp --as ada')
    .action(async () => {
      const { serveMcp } = await import('@crewline/mcp');
      const { bus, caller, output } = session;
      const log = (line: string): void => void output.note(`crewline: ${line}`);
      await serveMcp({ bus, caller, version: VERSION, stdin: process.stdin, stdout: process.stdout, log });
    });
}
