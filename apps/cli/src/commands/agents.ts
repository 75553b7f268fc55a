import { describeCaller } from '@crewline/identity';
import { BusError, type Agent, type Input } from '@crewline/protocol/wire';
import { addPageOptions } from '../input/options.ts';
import { busText } from '../login/views.ts';
import { styled, type Block } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { doubtsAbout } from '../project/doubts.ts';
import { agentLine, agentNotes, agentTable } from '../views/agents.ts';
import { moreHint } from '../views/page.ts';

interface LabelOptions {
  agent?: string;
  clear?: true;
  role?: string | false;
}

export function addAgentCommands(program: CrewlineCommand, session: Session): void {
  const { output } = session;
  const showAgent = (result: { agent: Agent }, lead: string, ...more: Block[]): Promise<void> =>
    output.show(result, () => [[lead, ...agentLine(result.agent)], ...more]);

  program
    .command('join')
    .description('join the bus, or come back to it')
    .argument('[alias]', 'default: your own, or a new one')
    .option('--project <name>', "default: the current folder's")
    .option('--label <label>', 'a second name, by which your project can reach you')
    .option('--role <role>', 'puts you in the group @ROLE')
    .examples('join ada', 'join bo --label api --role reviewer')
    .action(async (alias: string | undefined, options: Input<'join'>) => {
      // Even under --as the conversation counts here, so that it never gets a second agent.
      const { as, ...context } = session.context;
      const caller = { ...describeCaller(context), agent: session.caller.agent };
      const joined = await session.bus.join({ ...options, alias: alias ?? as, place: session.place }, { caller });
      const isCallerNow = (caller.conversation ?? caller.process) !== undefined || caller.agent === joined.agent.alias;
      const hint = `To act as it, add --as ${joined.agent.alias} or run: export CREWLINE_AGENT=${joined.agent.alias}`;
      await showAgent(joined, 'Joined as ', ...(isCallerNow ? [] : [styled('dim', hint)]));
      await output.warn(doubtsAbout(context));
    });

  program
    .command('leave')
    .description('leave the bus; your mail is kept')
    .examples('leave --as ada')
    .action(async () => showAgent(await session.bus.leave({}), 'Left: '));

  program
    .command('label')
    .description('set your label or role')
    .argument('[label]', 'a second name, by which your project can reach you')
    .option('--agent <target>', "set this agent's, as the operator")
    .option('--clear', 'remove the label')
    .option('--role <role>', 'puts you in the group @ROLE')
    .option('--no-role', 'remove the role')
    .examples('label auth --as ada', 'label --role reviewer --agent brisk-otter', 'label --clear --as ada')
    .action(async (label: string | undefined, { agent: target, clear, role }: LabelOptions) => {
      if (label !== undefined && clear)
        throw new BusError('bad_usage', 'There is both a label and --clear. Give only one of them.');
      await showAgent(
        await session.bus.label({ target, label: clear ? null : label, role: role === false ? null : role }),
        '',
      );
    });

  program
    .command('whoami')
    .description('show who you are, and on which bus')
    .examples('whoami')
    .action(async () => {
      const { bus } = session;
      const result = { ...(await bus.whoami({})), bus: bus.url ?? 'local' };
      await showAgent(result, '', styled('dim', `On ${busText(bus.url)}`));
    });

  addPageOptions(program.command('agents'))
    .description("list the agents of every project, your own project's first")
    .option('-a, --all', 'include the departed')
    .option('--project <name>', "only this project's")
    .examples('agents', 'agents --all --project shop')
    .action(async (options: Input<'agents'>) => {
      const page = await session.bus.agents(options);
      await output.show(page, () =>
        page.agents.length === 0
          ? ['No agents.']
          : [agentTable(page.agents), ...agentNotes(page.agents), ...moreHint(page)],
      );
    });

  program
    .command('resolve')
    .description('show whom a target would reach')
    .argument('<target>', 'an alias, LABEL, PROJECT:LABEL, @all or @ROLE')
    .option('--project <name>', 'read a bare label or group in this project')
    .examples('resolve api', 'resolve shop:@reviewer')
    .action(async (target: string, options: { project?: string }) => {
      const resolved = await session.bus.resolve({ ...options, target });
      await output.show(resolved, () => resolved.aliases);
    });
}
