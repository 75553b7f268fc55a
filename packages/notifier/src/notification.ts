import { groupBy, inert } from '@crewline/helpers';
import { describeNeed, needAddress, type Need } from '@crewline/protocol/wire';

/** A need, as a destination is told of it. */
interface Item extends Pick<Need, 'key' | 'kind' | 'agent' | 'since'> {
  /** Holds only names, ids and kinds. */
  summary: string;
  /** What an agent or a person wrote, for a destination that asks for it. */
  text?: string;
  isCut?: boolean;
  /** Its card in the station. It holds no secret. */
  link?: string;
}

export interface Notification {
  /** Holds only our own words, in ASCII, so it is safe in a header. */
  title: string;
  needs: Item[];
  isTest: boolean;
  /** The whole body, for one that is about no need. It holds only our own words. */
  news?: string;
}

/** How much a destination takes, and how text is kept from being markup there. */
export interface BodyRules {
  maxBytes: number;
  escape?: (text: string) => string;
}

export const TEST_NOTIFICATION: Notification = { title: 'Crewline: test', needs: [], isTest: true };

const TEST_BODY = 'This is a test. Crewline will tell you here when an agent needs you.';
/** The characters of text that the needs of one body share, and the fewest that each gets. */
const TEXT_LENGTH = { shared: 1000, least: 100 };

export function notificationOf(needs: readonly Need[], withText: boolean, stationUrl?: string): Notification {
  const count = needs.filter((need) => need.kind !== 'stalled' || need.stall.retryAt === null).length;
  const forPerson = count === 1 ? '1 thing needs you' : `${count} things need you`;
  const recovering = needs.length === 1 ? '1 agent is waiting to retry' : `${needs.length} agents are waiting to retry`;
  return {
    title: `Crewline: ${count > 0 ? forPerson : recovering}`,
    needs: needs.map((need) => {
      const { key, kind, agent, since } = need;
      const summary = `${agent} ${describeNeed(need, inLocalTime)}`;
      return {
        key,
        kind,
        agent,
        since,
        summary,
        ...(withText && textOf(need)),
        ...(stationUrl && { link: stationUrl + needAddress(key) }),
      };
    }),
    isTest: false,
  };
}

/** That of the most urgent need, below whose card the others are. */
export function linkOf({ needs }: Notification): string | undefined {
  return needs[0]?.link;
}

/** It names the zone, since the daemon's may not be the reader's. */
function inLocalTime(time: string): string {
  const parts = { weekday: 'short', hour: '2-digit', minute: '2-digit', timeZoneName: 'short' } as const;
  return new Date(time).toLocaleString('en-GB', parts);
}

function textOf(need: Need): Pick<Item, 'text' | 'isCut'> {
  if (need.kind === 'prompt') return { text: need.prompt.text, isCut: need.prompt.isCut };
  if (need.kind === 'task' || need.kind === 'review') return { text: need.task.title, isCut: false };
  if (need.kind !== 'mail' && need.kind !== 'lapsed') return {};
  const { subject, body, preview } = need.message;
  return { text: [subject, body ?? preview].filter(Boolean).join(': '), isCut: body === undefined };
}

/** Gives each need a line, in order, and counts those that do not fit. Needs that read alike share a line. */
export function bodyOf(
  { needs, isTest, news }: Notification,
  { maxBytes, escape = (text) => text }: BodyRules,
): string {
  if (isTest) return TEST_BODY;
  if (news !== undefined) return escape(news);
  const more = (count: number): string => `… and ${count} more. Run: crewline status`;
  const groups = groupBy(needs, ({ summary, text = '' }) => `${summary}\n${text}`);
  const textLength = Math.max(TEXT_LENGTH.least, Math.floor(TEXT_LENGTH.shared / groups.size));
  const lines: string[] = [];
  let room = maxBytes - Buffer.byteLength(more(needs.length));
  let left = needs.length;
  for (const alike of groups.values()) {
    let line = escape(lineOf(alike, textLength));
    // Escapes and wide characters can make the text several times as long.
    for (let length = textLength >> 1; length > 0 && Buffer.byteLength(line) >= room; length >>= 1)
      line = escape(lineOf(alike, length));
    room -= Buffer.byteLength(line) + 1;
    if (room < 0) return [...lines, more(left)].join('\n');
    lines.push(line);
    left -= alike.length;
  }
  return lines.join('\n');
}

/** The text stays on its need's line, so it cannot pose as another need. */
function lineOf(alike: [Item, ...Item[]], maxLength: number): string {
  const [{ summary, text = '', isCut }] = alike;
  const counted = alike.length > 1 ? `${summary} (${alike.length} times)` : summary;
  if (text === '') return inert(counted);
  const shown = text.slice(0, maxLength).replace(/\p{Cs}$/u, '');
  return inert(`${counted}: ${shown}${isCut || text.length > maxLength ? '… (cut)' : ''}`);
}
