import type * as Logins from '../login/index.ts';
import type { LoginOptions } from '../login/log-in.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';

const load = (): Promise<typeof Logins> => import('../login/index.ts');

export function addLoginCommands(program: CrewlineCommand, session: Session): void {
  program
    .command('login')
    .description("put your token's projects on a team's bus; other repositories stay on the local one")
    .argument('<url>', "the bus's address")
    .option('--token <token>', 'default: $CREWLINE_TOKEN, else standard input or a prompt, which no history keeps')
    .option('--ca <file>', "trust this certificate for the bus, in place of the system's")
    .option('--insecure-http', 'allow plain HTTP to another machine')
    .examples('login https://bus.example.com:7411', 'login https://10.0.0.5:7411 --ca team-ca.crt < token.txt')
    .action(async (url: string, options: LoginOptions) => (await load()).logIn(session, url, options));

  program
    .command('logout')
    .description('forget a login, which puts its projects back on the local bus')
    .argument('[url]', 'default: the only one')
    .examples('logout', 'logout https://bus.example.com:7411')
    .action(async (url: string | undefined) => (await load()).logOut(session, url));
}
