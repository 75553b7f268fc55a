import { wholeNumber } from '../input/options.ts';
import type { CrewlineCommand } from '../program/crewline-command.ts';
import type { Session } from '../program/session.ts';
import type * as Web from '../web/index.ts';

const load = (): Promise<typeof Web> => import('../web/index.ts');

export function addWebCommands(program: CrewlineCommand, session: Session): void {
  const web = program
    .command('web')
    .description('open the station in a browser, with a link that signs it in once')
    .option('--no-open', 'only print the link')
    .option('--port <n>', 'listen on this port from now on (default: one that is chosen once)', wholeNumber)
    .allowExcessArguments(false)
    .examples('web', 'web pair https://laptop.example.ts.net')
    .action(async (options: Web.OpenOptions) => (await load()).open(session, options));

  web
    .command('pair')
    .alias('add')
    .description('show a QR code that signs a phone in once')
    .argument('[url]', "the https:// address of your tunnel (default: the daemon's own, or the last one used)")
    .examples('web pair https://laptop.example.ts.net')
    .action(async (url: string | undefined) => (await load()).pair(session, url));

  web
    .command('list')
    .description('list the browsers that are signed in')
    .examples('web list')
    .action(async () => (await load()).list(session));

  web
    .command('revoke')
    .alias('remove')
    .description('sign a browser out')
    .argument('<id>', 'as web list shows it')
    .examples('web revoke 3f9c1a7be204')
    .action(async (id: string) => (await load()).revoke(session, id));

  web
    .command('stop')
    .description('sign out all of your browsers, end the helper, and stop listening')
    .examples('web stop')
    .action(async () => (await load()).stop(session));

  web
    .command('helper', { hidden: true })
    .description("act for the person's browsers on this machine; web runs this")
    .examples('web helper')
    .action(async () => (await load()).runHelper(session));
}
