/**
 * Scripts that put no space between words, or in Korean none between a word and its particles. Each character is
 * indexed alone, and a word is found as a phrase.
 */
const UNSPACED =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;
const WORD = /[\p{L}\p{N}]+/gu;

/** How many matches in a body one in the subject is worth. */
export const SUBJECT_WEIGHT = 3;

const EXCERPT_LEAD = 40;
const EXCERPT_LENGTH = 400;

export function toIndexedText(text: string): string {
  return text.normalize().replace(UNSPACED, ' $& ').replaceAll('\0', ' ');
}

/** Each is a word, or several that must stand together. */
export function termsOf(typed: string): string[] {
  return typed.split(/\s+/).filter((term) => term.search(WORD) >= 0);
}

/** The start of the body, where the match was in the subject or by stem only. */
export function excerptOf(body: string, typed: string): string {
  const match = body.search(new RegExp(typed.match(WORD)?.join('|') ?? '', 'iu'));
  const start = Math.max(0, match - EXCERPT_LEAD);
  // Going through bytes makes a copy, where a slice would keep its whole body in memory.
  return (start > 0 ? '…' : '') + Buffer.from(body.slice(start, start + EXCERPT_LENGTH)).toString();
}
