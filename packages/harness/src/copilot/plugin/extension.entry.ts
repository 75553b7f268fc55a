// Starts a turn, which Copilot CLI's hooks cannot. Each conversation gets a process for it.
import { joinSession } from '@github/copilot-sdk/extension';
import { HookClient, neverThrowing } from '../../plugins/hook-client.ts';

const session = await joinSession({});
const fields = { session_id: session.sessionId, cwd: process.cwd() };
const tell = (text: string): void => void session.log(text, { level: 'warning' }).catch(() => undefined);
const hooks = new HookClient('copilot', tell, process.ppid);
const ended = new AbortController();
let isWaiting = false;

const wakeForMail = neverThrowing(async () => {
  if (isWaiting) return;
  isWaiting = true;
  const prompt = await hooks.waitForMail(fields, ended.signal);
  isWaiting = false;
  if (prompt !== undefined) await session.send({ prompt });
}, tell);

session.on('session.idle', wakeForMail);
process.on('exit', () => ended.abort()).on('SIGTERM', () => process.exit());

// No hook runs before a conversation's first prompt, and mail may come sooner.
await hooks.report({ ...fields, hook_event_name: 'start', source: 'clear' });
void wakeForMail();
