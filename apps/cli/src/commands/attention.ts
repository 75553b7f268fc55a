import { nudge } from '@crewline/conversation';
import { harnessNames } from '@crewline/harness';
import { BusError } from '@crewline/protocol/wire';
import { oneOf } from '../input/options.ts';
import { styled } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

export function addAttentionCommands(program: CrewlineCommand, session: Session): void {
  async function switchWaking(target: string | undefined, paused: boolean): Promise<void> {
    const result = await session.bus.pause({ target, paused });
    const all = session.bus.url === undefined ? 'everyone' : 'every agent that you control';
    const who = target === undefined ? all : result.agents.map(({ alias }) => alias).join(', ');
    await session.output.show(result, () => [
      paused
        ? `Waking is paused for ${who}. Mail is still delivered.`
        : `Waking is on for ${who}, with a fresh budget.`,
    ]);
  }

  program
    .command('nudge')
    .description("type a notice of its unread mail into an agent's tmux pane")
    .argument('<target>', 'an alias or a label')
    .examples('nudge brisk-otter')
    .action(async (target: string) => {
      const nudged = await nudge(session.bus, target);
      await session.output.show(nudged, () => [
        ['Nudged ', styled('bold', nudged.agent.alias), ` in pane ${nudged.pane}.`],
      ]);
    });

  program
    .command('pause')
    .description('stop waking agents and continuing their turns')
    .argument('[target]', 'default: everyone, and whoever joins later')
    .examples('pause', 'pause @reviewer')
    .action((target: string | undefined) => switchWaking(target, true));

  program
    .command('resume')
    .description('wake agents again, with a fresh budget')
    .argument('[target]', 'default: everyone')
    .examples('resume', 'resume brisk-otter')
    .action((target: string | undefined) => switchWaking(target, false));
}

/** Only for the help. A real hook never reaches the parser: see main.ts. */
export function addHookCommand(program: CrewlineCommand): void {
  program
    .command('hook')
    .description("take a coding agent's event from standard input; setup installs this")
    .argument('<harness>', oneOf(harnessNames))
    .option('--wait', 'wait in the background, and wake the agent for mail')
    .option('--answer', 'wait beside a prompt for an answer from elsewhere')
    .examples('hook claude < event.json')
    .action(() => {
      throw new BusError('bad_usage', 'A hook takes no flags before its name. Run: crewline hook HARNESS');
    });
}
