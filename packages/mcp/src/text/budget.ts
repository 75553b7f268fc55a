import type { Page } from '@crewline/protocol/wire';

/** Harnesses cut long results without saying so. With its envelope, this keeps a result within 10,000 bytes. */
export const TEXT_BUDGET = 9500;

/** What a text weighs inside JSON, where a control character takes six bytes. */
export function byteCost(text: string): number {
  return Buffer.byteLength(JSON.stringify(text)) - 2;
}

/** The longest start of a text, in whole characters, that costs at most this. */
export function cutToFit(text: string, bytes: number): string {
  if (text.length <= bytes && byteCost(text) <= bytes) return text;
  let length = 0;
  let room = bytes;
  for (const character of text) {
    room -= byteCost(character);
    if (room < 0) break;
    length += character.length;
  }
  return text.slice(0, length);
}

/** Asks for ever smaller pages until one fits, so that its cursor goes on from exactly what was shown. */
export async function fitPage<P extends Page>(
  limit: number,
  load: (limit: number) => Promise<P>,
  render: (page: P) => string,
): Promise<string> {
  const page = await load(limit);
  const text =
    render(page) + (page.nextCursor === null ? '' : `\n\nMore is left: call again with cursor "${page.nextCursor}".`);
  return limit === 1 || byteCost(text) <= TEXT_BUDGET ? text : fitPage(Math.floor(limit / 2), load, render);
}
