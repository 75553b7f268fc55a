import fs from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { watchProcess } from '@crewline/harness';
import { locateHome, readSettings, type Environment } from '@crewline/home';
import { describeMcpClient, inspectCaller, locatePatterns } from '@crewline/identity';
import { VERSION } from '../installation.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import { clientFor, type Session } from '../program/session.ts';
import { staySmall } from '../start-up/stay-small.ts';

export function addMcpCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('mcp')
    .description('serve the MCP tools on stdio; a coding agent runs this')
    .examples('mcp', 'mcp --as ada')
    .action(async () => {
      staySmall();
      enterWorkspace(session.env);
      const { serveMcp } = await import('@crewline/mcp');
      const { context, place, output } = session;
      const bus = clientFor(session.env, inspectCaller(context).caller);
      const settings = readSettings(locateHome(session.env));
      const harnessGone = new AbortController();
      await serveMcp({
        bus,
        busFor: (caller) => clientFor(session.env, caller),
        introduce(clientName) {
          const { isLeftAlone, harnessProcess, ...client } = describeMcpClient(clientName, settings, context);
          if (harnessProcess) watchProcess(harnessProcess, () => harnessGone.abort());
          if (isLeftAlone) return undefined;
          session.rememberProject();
          return { ...client, place, cwd: context.cwd };
        },
        locate: (typed, folder) => locatePatterns(typed, folder, session.env),
        env: session.env,
        version: VERSION,
        stdin: process.stdin,
        stdout: process.stdout,
        log: (line) => void output.note(`crewline: ${line}`),
        signal: harnessGone.signal,
      });
    });
}

/** A harness that has no folder open, or does not know the placeholder in its settings, passes that on as it is. */
function enterWorkspace(env: Environment): void {
  const folder = (env.CREWLINE_WORKSPACE ?? '').replace(/^~(?=\/|$)/, () => homedir());
  if (path.isAbsolute(folder) && fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) process.chdir(folder);
}
