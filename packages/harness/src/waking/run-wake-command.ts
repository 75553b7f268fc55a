import type { HarnessAdapter } from '../adapter.ts';
import type { ProcessInfo } from '../processes/process-info.ts';
import { runProgram } from '../processes/run-program.ts';

/** Success only means that the harness took the text. A hook is what shows that a turn began. */
export async function runWakeCommand(
  { wake, title }: HarnessAdapter,
  harness: ProcessInfo,
  conversation: string,
  notice: string,
): Promise<void> {
  if (wake?.by !== 'command') throw new Error(`${title} is not woken by a command`);
  await runProgram(wake.command(conversation, notice, harness.command));
}
