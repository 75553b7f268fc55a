import { LIMITS } from '@crewline/protocol/wire';
import { wholeNumber } from '../input/options.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { traceBlocks } from '../views/trace.ts';

export function addTraceCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('trace')
    .description("tell one message's story, and why anyone has yet to read it")
    .argument('<id>', 'the message')
    .option('--to <alias>', 'only this recipient')
    .option('--depth <events>', `the most events to read after it (default: ${LIMITS.traceDepth})`, wholeNumber)
    .examples('trace 1f0c77a3', 'trace 1f0c77a3 --to brisk-otter --json')
    .action(async (id: string, { to, depth }: { to?: string; depth?: number }) => {
      const trace = await session.bus.trace({ id, to, depth });
      await session.output.show(trace, () => traceBlocks(trace));
    });
}
