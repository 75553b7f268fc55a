import type { Block } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

export function addDemoCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('demo')
    .description('take a short tour, in a home that is thrown away afterwards')
    .examples('demo')
    .action(async () => {
      const { runTour } = await import('../demo/tour.ts');
      const { output } = session;
      const print = async (...blocks: Block[]): Promise<void> => (output.isJson ? undefined : output.print(blocks));
      const scenes = await runTour(print, session.untilInterrupted());
      if (output.isJson) await output.json({ scenes });
    });
}
