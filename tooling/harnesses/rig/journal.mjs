import { spawn } from 'node:child_process';
import readline from 'node:readline';

const DEADLINE_MS = 5000;

/** The journal from its start, up to the first event that completes it, or as far as it got by the deadline. */
export async function readJournal(options, isComplete) {
  const watch = spawn('crewline', ['watch', '--after', '0', '--json'], {
    ...options,
    stdio: ['ignore', 'pipe', 'inherit'],
    timeout: DEADLINE_MS,
  });
  const events = [];
  for await (const line of readline.createInterface({ input: watch.stdout })) {
    events.push(JSON.parse(line));
    if (isComplete(events.at(-1))) break;
  }
  watch.kill();
  return events;
}
