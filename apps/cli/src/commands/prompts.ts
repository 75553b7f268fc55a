import { ancestorKeys } from '@crewline/harness';
import { readAnswer, sendAnswer } from '@crewline/station';
import { styled } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { promptBlocks } from '../views/prompts.ts';

export function addPromptCommands(program: CrewlineCommand, session: Session): void {
  const { output } = session;

  program
    .command('prompts')
    .description('show what your agents are asking in their terminals')
    .examples('prompts', 'prompts --json')
    .action(async () => {
      const result = await session.bus.prompts({});
      await output.show(result, () => promptBlocks(result.prompts));
    });

  program
    .command('answer')
    .description("answer an agent's prompt from here; needs setup --answers")
    .argument('<id>', 'the prompt, as "crewline prompts" lists it')
    .argument('<answer>', 'allow, deny, or a text: it answers a question, and denies any other prompt with that reason')
    .examples('answer p3f9a01c2 allow', 'answer p3f9a01c2 deny', 'answer p3f9a01c2 "Use the staging database"')
    .action(async (id: string, typed: string) => {
      const { bus } = session;
      // For an id that is not listed, the bus gives the error.
      const kind = (await bus.prompts({})).prompts.find((prompt) => prompt.id === id)?.kind;
      const { result, sentence, hasFailed } = await sendAnswer(bus, id, readAnswer(typed, kind), ancestorKeys());
      if (hasFailed) output.exitCode = 1;
      await output.show(result, () => [hasFailed ? styled('red', sentence) : sentence]);
    });
}
