import type { Shell } from './scripts.ts';

export interface Line {
  /** The finished arguments, without their quotes. Redirections are left out. */
  args: string[];
  /** The word at the cursor, so far. */
  word: string;
  /** The quote that is open at the cursor, or nothing. */
  quote: string;
  /** That word names the file of a redirection. */
  isRedirected: boolean;
}

/** Splits a command line up to the cursor, and expands nothing. Bash's own words would end at `:`, `@` and `=`. */
export function readLine(text: string, shell: Shell): Line {
  const escapable: Record<string, string> = { '"': '"\\$`\n', "'": shell === 'fish' ? "'\\" : '' };
  const words: string[] = [];
  let word: string | undefined;
  let quote = '';
  let isRedirected = false;

  for (let index = 0; index < text.length; index++) {
    const [character, next] = [text.charAt(index), text.charAt(index + 1)];
    if (character === '\\' && (quote === '' || escapable[quote]?.includes(next))) {
      index++;
      if (next !== '\n') word = (word ?? '') + next;
    } else if (quote === '' && ' \t\n<>'.includes(character)) {
      const redirects = '<>'.includes(character);
      if (word !== undefined && !isRedirected && !(redirects && /^\d$/.test(word))) words.push(word);
      if (word !== undefined || redirects) isRedirected = redirects;
      word = undefined;
    } else if (quote === '' ? character in escapable : character === quote) {
      quote = quote === '' ? character : '';
      word ??= '';
    } else word = (word ?? '') + character;
  }
  const program = words.findIndex((each) => !/^\w+=/.test(each));
  return { args: words.slice(program + 1), word: word ?? '', quote, isRedirected };
}
