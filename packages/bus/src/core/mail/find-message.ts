import { BusError, quote } from '@crewline/protocol';
import type { Audience, MessageRecord } from '@crewline/store';
import type { View } from '../../engine/view.ts';
import { isMailVisibleTo } from '../access/visibility.ts';

const MAX_CANDIDATES = 10;

function isVisible({ header, projects }: MessageRecord, audience: Audience | undefined): boolean {
  return isMailVisibleTo(audience, header, projects);
}

/** The one message that an id, its short form or the start of either means. */
export async function findMessage(view: View, typed: string, audience: Audience | undefined): Promise<MessageRecord> {
  const message = await lookUpMessage(view, typed, audience);
  if (message) return message;
  throw new BusError(
    'unknown_message',
    `No message has the id ${quote(typed)}. List the inbox or search to find its id.`,
    {
      id: typed,
    },
  );
}

async function lookUpMessage(
  view: View,
  typed: string,
  audience: Audience | undefined,
): Promise<MessageRecord | undefined> {
  const matches = await view.read((store) => store.matchMessages(typed, MAX_CANDIDATES));
  const [message] = matches;
  if (matches.length > 1) {
    const candidates = matches.filter((match) => isVisible(match, audience)).map(({ header }) => header.id);
    const examples = candidates.length > 0 ? `, among them ${candidates.slice(0, 3).join(', ')}` : '';
    throw new BusError(
      'ambiguous_message',
      `Several messages have an id like ${quote(typed)}${examples}. Give more of the id.`,
      {
        id: typed,
        candidates,
      },
    );
  }
  if (message && !isVisible(message, audience)) {
    throw new BusError(
      'not_visible',
      `The message ${quote(typed)} is neither yours nor your project's. Ask its sender, or the operator.`,
      { id: typed },
    );
  }
  return message;
}

/** For places where other text is welcome too, so that a word or a number is not taken for the start of an id. */
export async function lookUpIfId(
  view: View,
  typed: string,
  audience: Audience | undefined,
): Promise<MessageRecord | undefined> {
  const [first] = await view.read((store) => store.matchMessages(typed, 1));
  const isId = first?.header.id === typed || /^([0-9a-f]{6,8}$|\d{4}-\d\d-\d\dT)/.test(typed);
  return isId ? lookUpMessage(view, typed, audience) : undefined;
}

export async function threadExists(view: View, thread: string, visibleTo: Audience | undefined): Promise<boolean> {
  return (await view.read((store) => store.readThread({ thread, visibleTo, after: 0, limit: 1 }))).length > 0;
}

/** The thread of this name, or else the thread of the message with this id. */
export async function findThread(view: View, typed: string, audience: Audience | undefined): Promise<string> {
  if (await threadExists(view, typed, audience)) return typed;
  const message = await lookUpMessage(view, typed, audience);
  if (message) return message.header.thread;
  throw new BusError(
    'unknown_thread',
    `No thread or message that you can see is called ${quote(typed)}. Give the id of any message in the thread.`,
    { id: typed },
  );
}
