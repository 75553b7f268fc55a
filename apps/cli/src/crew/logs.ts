import fs from 'node:fs';
import os from 'node:os';
import { stripVTControlCharacters } from 'node:util';
import { foldersOf, logOf } from '@crewline/crew';
import { locateHome } from '@crewline/home';
import { BusError, quote, type Crew, type CrewMember } from '@crewline/protocol/wire';
import { tailOf } from '@crewline/runner';
import { requireOperator } from '../program/require-operator.ts';
import type { Session } from '../program/session.ts';
import { crewsNamed, isLive, oneOf, sessionFor } from './choose-crew.ts';
import { logBlock } from './views.ts';

export interface LogOptions {
  crew?: string;
  lines: number;
  follow?: true;
}

const FOLLOW_SECONDS = 0.25;

export async function logs(here: Session, named: string | undefined, options: LogOptions): Promise<void> {
  const session = sessionFor(here, options.crew);
  const { bus, output } = session;
  await requireOperator(session, "read a member's log");
  const { crew, members } = await choose(session, named, options.crew);
  const home = locateHome(session.env);
  const isHere = fs.existsSync(foldersOf(home, crew.id).own);
  if (!isHere && crew.host !== os.hostname())
    throw new BusError('file_not_found', `The logs of ${crew.id} are on ${crew.host}. Run this there.`);
  if (!isHere && !isLive(crew))
    throw new BusError('file_not_found', `${home.crews} has no logs of ${crew.id}. Those of old crews are removed.`);

  const sizeOf = (file: string): number => fs.statSync(file, { throwIfNoEntry: false })?.size ?? 0;
  const files = members.map(({ name }) => ({ member: name, file: logOf(home, crew.id, name) }));
  const shown = files.map(({ file }) => sizeOf(file));
  const tails = files.map((log) => ({ ...log, text: tailOf(log.file, options.lines) }));
  const show = (logs: typeof tails): Promise<void> =>
    output.show({ crew: crew.id, logs }, () => logs.map(({ member, text }) => logBlock(member, text)));
  await show(tails);

  for (let isUp = options.follow && isLive(crew); isUp;) {
    isUp = isLive((await bus.crew({ id: crew.id, wait: FOLLOW_SECONDS })).crew);
    for (const [index, log] of files.entries()) {
      const [before = 0, size] = [shown[index], sizeOf(log.file)];
      if (size === before || size === 0) continue;
      // A log that is shorter than before has been cut down to its end.
      const start = size < before ? 0 : before;
      const bytes = Buffer.concat(
        (await fs.createReadStream(log.file, { start, end: size - 1 }).toArray()) as Buffer[],
      );
      const whole = isUp ? bytes.subarray(0, bytes.lastIndexOf('\n') + 1) : bytes;
      shown[index] = start + whole.length;
      if (whole.length > 0) await show([{ ...log, text: stripVTControlCharacters(whole.toString()).trimEnd() }]);
    }
  }
}

async function choose(
  session: Session,
  named: string | undefined,
  crewName: string | undefined,
): Promise<{ crew: Crew; members: CrewMember[] }> {
  const { crews } = await session.bus.crews({});
  const exact = crews.find(({ id, members }) => id === named || members.some(({ alias }) => alias === named));
  // Looking does no harm, so the one crew that is up needs no naming from any folder.
  const only = crews.filter(isLive).length === 1 ? crews[0] : undefined;
  const crew = (crewName === undefined ? (exact ?? only) : undefined) ?? oneOf(await crewsNamed(session, crewName));
  const members = crew.members.filter(({ name, alias }) => [undefined, crew.id, name, alias].includes(named));
  if (members.length > 0) return { crew, members };

  const candidates = crew.members.map(({ name }) => name);
  const message = `The crew ${crew.id} has no member ${quote(named ?? '')}. It has ${candidates.join(', ')}.`;
  throw new BusError('unknown_member', message, { candidates });
}
