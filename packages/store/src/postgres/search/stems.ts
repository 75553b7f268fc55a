import { createHash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stemmer } from 'stemmer';
import { toIndexedText } from '../../search/words.ts';

// Words as SQLite's `porter unicode61` tokenizer finds them. PostgreSQL's parser keeps paths and addresses whole.

const WORD = /[\p{L}\p{N}\p{Co}][\u0300-\u036f\p{L}\p{N}\p{Co}]*/gu;
const LATIN_ACCENTS = /(?<=[a-z])\p{M}+/gu;
const LONGEST_STEMMED = 64;
const MOST_REMEMBERED = 20_000;
const WORDS_PER_TURN = 5000;

const remembered = new Map<string, string>();

function stemOf(word: string): string {
  let stem = remembered.get(word);
  if (stem !== undefined) return stem;
  const plain = word.toLowerCase().normalize('NFD').replace(LATIN_ACCENTS, '').normalize().replaceAll('ς', 'σ');
  // An index cannot hold a very long word.
  if (plain.length > LONGEST_STEMMED) return createHash('sha256').update(plain).digest('base64');
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  // A copy, since a slice would keep its whole body in memory.
  const copy = Buffer.from(word).toString();
  remembered.set(copy, (stem = Buffer.from(stemmer(plain)).toString()));
  return stem;
}

/** The stems in their order, each between spaces. A long text leaves the daemon turns for its other work. */
export async function toStems(text: string): Promise<string> {
  let done = ' ';
  let stems: string[] = [];
  for (const [word] of toIndexedText(text).matchAll(WORD)) {
    if (stems.push(stemOf(word)) < WORDS_PER_TURN) continue;
    done += `${stems.join(' ')} `;
    stems = [];
    await nextTurn();
  }
  return stems.length > 0 ? `${done}${stems.join(' ')} ` : done;
}
