import { BusError, type Input } from '@crewline/protocol/wire';
import { ago, dateAndTime } from '@crewline/station';
import { splitList } from '../input/options.ts';
import { styled, type Table } from '../output/view.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import { holderOf } from '../views/tokens.ts';

interface CreateOptions {
  agent?: string;
  person?: string;
  sender?: string;
  operator?: true;
  project?: string[];
  expires?: string;
}

function requestOf(options: CreateOptions): Input<'createToken'> {
  const [kind, ...others] = (['agent', 'person', 'sender', 'operator'] as const).filter((name) => name in options);
  if (kind === undefined || others.length > 0)
    throw new BusError('bad_usage', 'Give one of --agent ALIAS, --person NAME, --sender NAME and --operator.');
  const projects = options.project?.flatMap(splitList);
  return { kind, name: kind === 'operator' ? undefined : options[kind], projects, expires: options.expires };
}

export function addTokenCommands(program: CrewlineCommand, session: Session): void {
  const { output } = session;
  const token = program
    .command('token')
    .description('let agents, teammates and CI call this bus over TCP')
    .examples('token create --person maya --project shop', 'token list');

  token
    .command('create')
    .alias('add')
    .description('issue a token, and print its secret this once')
    .option('--agent <alias>', 'it is this agent, and reads only its own mail')
    .option('--person <name>', 'it is this teammate and their agents, in its projects')
    .option('--sender <name>', 'for CI: it sends mail and creates pool tasks in its projects, and reads nothing')
    .option('--operator', 'it administers the bus')
    .option('--project <name...>', "the projects that it is confined to (default for --agent: that agent's)")
    .option('--expires <duration>', 'such as 30d (default: never)')
    .examples('token create --person maya --project shop docs', 'token create --sender ci --project shop --expires 90d')
    .action(async (options: CreateOptions) => {
      const created = await session.bus.createToken(requestOf(options));
      await output.show(created, () => [
        ['Created ', styled('cyan', created.id), ` for ${holderOf(created)}. Its secret is shown only now:`],
        created.token,
      ]);
    });

  token
    .command('list')
    .description('list the tokens, without their secrets')
    .examples('token list')
    .action(async () => {
      const listed = await session.bus.tokens({});
      const table: Table = {
        columns: ['ID', 'KIND', 'NAME', 'PROJECTS', 'CREATED', 'EXPIRES'],
        rows: listed.tokens.map(({ id, kind, name, projects, created, expires, expired }) => [
          styled('cyan', id),
          kind,
          name,
          projects.join(', '),
          styled('dim', ago(created)),
          expired ? styled('red', 'expired') : expires === null ? 'never' : dateAndTime(expires),
        ]),
      };
      await output.show(listed, () => [listed.tokens.length === 0 ? 'No tokens.' : table]);
    });

  token
    .command('revoke')
    .alias('remove')
    .description('revoke a token, and end the waits and streams that it has open')
    .argument('<id>', 'as token list shows it')
    .examples('token revoke 3f9c1a7be204')
    .action(async (id: string) => {
      const revoked = await session.bus.revokeToken({ id });
      await output.show(revoked, () => [['Revoked ', styled('cyan', revoked.id), `, of ${holderOf(revoked)}.`]]);
    });
}

export function addAllowCommand(program: CrewlineCommand, session: Session): void {
  program
    .command('allow')
    .description("on a team's bus, set or show whose group mail wakes your agents")
    .argument('[people...]', 'the whole list, or @all')
    .option('--nobody', 'only your own')
    .examples('allow maya noor', 'allow @all', 'allow --nobody')
    .action(async (people: string[], { nobody }: { nobody?: true }) => {
      if (nobody && people.length > 0) throw new BusError('bad_usage', 'Name people, or give --nobody, but not both.');
      const { bus, output } = session;
      const set = await (nobody || people.length > 0 ? bus.setWakers({ people }) : bus.wakers({}));
      const others = set.people.includes('@all') ? 'everyone' : ['you', ...set.people].join(', ');
      await output.show(set, () => [`Group mail wakes your agents if it is from: ${others}.`]);
    });
}
