import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stemmer } from 'stemmer';
import { toIndexedText } from '../../search/words.ts';

// Words as SQLite's `porter unicode61` tokenizer finds them. PostgreSQL's parser keeps paths and addresses whole.

const WORD = /[\p{L}\p{N}\p{Co}][\u0300-\u036f\p{L}\p{N}\p{Co}]*/gu;
const LATIN_ACCENTS = /(?<=[a-z])\p{M}+/gu;
const MAX_STEMMED_LENGTH = 64;
const MAX_REMEMBERED = 20_000;
const PIECE_LENGTH = 16_000;

const remembered = new Map<string, string>();

function stemOf(word: string): string {
  let stem = remembered.get(word);
  if (stem !== undefined) return stem;
  const plain = word.toLowerCase().normalize('NFD').replace(LATIN_ACCENTS, '').normalize().replaceAll('ς', 'σ');
  // An index cannot hold a very long word.
  if (plain.length > MAX_STEMMED_LENGTH) return createHash('sha256').update(plain).digest('base64');
  if (remembered.size >= MAX_REMEMBERED) remembered.clear();
  // A copy, since a slice would keep its whole body in memory.
  const copy = Buffer.from(word).toString();
  remembered.set(copy, (stem = Buffer.from(stemmer(plain)).toString()));
  return stem;
}

/** The stems in their order, each between spaces. A long text leaves the daemon turns for its other work. */
export async function toStems(text: string): Promise<string> {
  let done = ' ';
  for (const piece of piecesOf(text)) {
    if (piece.length < text.length) await nextTurn();
    const stems = Array.from(toIndexedText(piece).matchAll(WORD), ([word]) => stemOf(word));
    if (stems.length > 0) done += `${stems.join(' ')} `;
  }
  return done;
}

/** Each ends at a space or a mark of punctuation, so no word is cut. */
function* piecesOf(text: string): Generator<string> {
  const boundary = /[\s\p{P}]/gu;
  for (let start = 0; start < text.length;) {
    boundary.lastIndex = start + PIECE_LENGTH;
    const end = boundary.test(text) ? boundary.lastIndex : text.length;
    yield text.slice(start, end);
    start = end;
  }
}
