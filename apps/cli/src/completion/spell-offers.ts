import { inert } from '@crewline/helpers';
import type { Offer } from './find-slot.ts';
import { readLine } from './read-line.ts';
import type { Shell } from './scripts.ts';

const ABOUT_LENGTH = 100;

/** Bash inserts a reply as it stands, and in place of `replaced` alone, which may be only the end of the word. */
function forBash(offers: Offer[], line: string, replaced: string): string[] {
  const { word: kept, quote } = readLine(line.slice(0, line.length - replaced.length), 'bash');
  return offers.flatMap(({ value }) => {
    const rest = value.slice(kept.length);
    if (quote === '') return [rest.replace(/[^\w@%+=:,./\u0080-\uffff-]/g, '\\$&')];
    // These cannot be escaped without leaving the quotes, and readline would then lose count of them.
    if (rest.includes(quote === '"' ? '!' : "'")) return [];
    return [quote === '"' ? rest.replace(/["$`\\]/g, '\\$&') : rest];
  });
}

/** One line for each offer, as that shell's script takes it. Zsh and fish quote what they insert. */
export function spellOffers(offers: Offer[], shell: Shell, line: string, replaced: string): string[] {
  const printable = offers.filter(({ value }) => inert(value) === value);
  if (shell === 'bash') return forBash(printable, line, replaced);
  return printable.map(({ value, about = '' }) => {
    const parts = [value, inert(about.slice(0, ABOUT_LENGTH))].filter((part) => part !== '');
    return shell === 'fish' ? parts.join('\t') : parts.map((part) => part.replace(/[\\:]/g, '\\$&')).join(':');
  });
}
