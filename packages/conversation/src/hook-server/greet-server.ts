import fs from 'node:fs';
import path from 'node:path';
import { isProcessAlive } from '@crewline/harness';
import type { Answer } from '../hooks/answer-event.ts';
import type { Hook } from '../hooks/read-hook.ts';
import type { Host } from '../host.ts';
import { introduce } from './introduce.ts';
import { folderOf, ownBuild, readRegistration, unregister, type Registration } from './registration.ts';

const TROUBLES = {
  gone: 'has ended. Another is started when it is needed. If the Crewline tools are gone too, restart the conversation.',
  late: 'did not answer in time. While that lasts, hooks are slower and mail may not wake this agent. If it lasts, restart the conversation.',
  outdated: 'is of another version, so hooks are slower. Restart the conversation.',
};

/**
 * For a hook that Node has answered: prepares the running process to answer the next, or tells the person once why it
 * cannot. `isLate` means that the launcher has given up on it.
 */
export async function greetServer(
  hook: Hook,
  { isLate, canTell }: { isLate: boolean; canTell: boolean },
): Promise<Answer | undefined> {
  const { harness, host, event } = hook;
  if (!harness || event.moment === 'end') return undefined;
  try {
    const folder = folderOf(host, harness);
    const untold = path.join(folder, 'untold');
    const server = readRegistration(folder);
    const trouble = server && troubleWith(server, host, isLate);
    if (server && !trouble) await introduce(host, { env: host.env, harness });
    // No later hook then waits for it. It registers again once it runs.
    if (trouble === 'late') unregister(folder);
    const isExpected = trouble === 'gone' && hook.adapter.endsOnClear && event.source === 'cleared';
    if (isExpected) unregister(folder);
    if (trouble && !isExpected && !fs.existsSync(path.join(folder, trouble))) {
      fs.writeFileSync(path.join(folder, trouble), '');
      fs.writeFileSync(untold, `Crewline's process for this conversation (pid ${server.pid}) ${TROUBLES[trouble]}`);
    }

    if (!canTell || event.subagent !== undefined || !fs.existsSync(untold)) return undefined;
    const toUser = `${fs.readFileSync(untold, 'utf8')} The guards still work.`;
    fs.unlinkSync(untold);
    return { reply: { toUser }, fallback: toUser };
  } catch {
    // The hook itself has reported a home that cannot be used.
    return undefined;
  }
}

function troubleWith({ pid, build }: Registration, host: Host, isLate: boolean): keyof typeof TROUBLES | undefined {
  if (!isProcessAlive(pid)) return 'gone';
  if (isLate) return 'late';
  return build === ownBuild(host) ? undefined : 'outdated';
}
