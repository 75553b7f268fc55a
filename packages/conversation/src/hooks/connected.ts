import fs from 'node:fs';
import path from 'node:path';
import { locateHome, type Environment } from '@crewline/home';
import { conversationFile, dropOldest } from '@crewline/identity';
import type { ShellOrigin } from '@crewline/protocol/wire';
import type { Hook } from './read-hook.ts';

// An empty file stands for each conversation that its hooks have connected. A command can look for it in any folder, on
// whichever bus, and while no daemon runs.

function markerOf(env: Environment, harness: string, id: string): string {
  return conversationFile(path.join(locateHome(env).hookState, 'connected'), harness, id);
}

export function noteConnection({ adapter, event, env, harness }: Hook, hasAgent: boolean): void {
  // It goes by what the conversation's commands will know it by.
  const id = adapter.conversationVariable === undefined ? harness?.key : event.conversation;
  if (id === undefined) return;
  const marker = markerOf(env, adapter.name, id);
  if (!hasAgent && event.moment === 'end') fs.rmSync(marker, { force: true });
  if (!hasAgent || fs.existsSync(marker)) return;
  fs.mkdirSync(path.dirname(marker), { recursive: true });
  fs.writeFileSync(marker, '');
  dropOldest(path.dirname(marker));
}

export function isConnected(shell: ShellOrigin, env: Environment): boolean {
  const id = shell.conversation ?? shell.process;
  return id !== undefined && fs.existsSync(markerOf(env, shell.harness, id));
}
