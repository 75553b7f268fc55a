/** Text that was typed or pasted, or else the name of a key. */
export interface Press {
  key: string;
  kind: 'typed' | 'pasted' | 'named';
}

const ESCAPE = '\x1b';
const [PASTE_START, PASTE_END] = [`${ESCAPE}[200~`, `${ESCAPE}[201~`];

/** What follows the Escape of a key's sequence: its first number, any modifiers, and its end if that has come. */
const SEQUENCE = /^(?:\[\[?|O)(\d*)[0-?]*([$@-~]?)/;

const SEQUENCES: Partial<Record<string, string>> = {
  A: 'up',
  B: 'down',
  C: 'right',
  D: 'left',
  F: 'end',
  H: 'home',
  M: 'enter',
  Z: 'tab',
  1: 'home',
  3: 'delete',
  4: 'end',
  5: 'page up',
  6: 'page down',
  7: 'home',
  8: 'end',
};

const CONTROLS: Partial<Record<string, string>> = {
  '\r': 'enter',
  '\n': 'enter',
  '\t': 'tab',
  '\b': 'backspace',
  '\x7f': 'backspace',
  // Also the start of Alt with a key, which cannot be told from an Escape that the key follows closely.
  [ESCAPE]: 'esc',
};

/**
 * Turns what the terminal sends into presses. Ink's `useInput` throws on a sequence that it does not know, such as a
 * colour in a pasted log, and takes Delete for Backspace.
 */
export class KeyReader {
  /** A paste or a sequence whose end is still to come. */
  #unread = '';

  read(input: string): Press[] {
    this.#unread += input;
    const presses: Press[] = [];
    for (let next = this.#next(); next; next = this.#next()) {
      this.#unread = this.#unread.slice(next.length);
      if (next.key !== '') presses.push({ key: next.key, kind: next.kind });
    }
    return presses;
  }

  #next(): (Press & { length: number }) | undefined {
    const unread = this.#unread;
    if (unread.startsWith(PASTE_START)) {
      const end = unread.indexOf(PASTE_END);
      if (end === -1) return undefined;
      const key = unread.slice(PASTE_START.length, end).replace(/\r\n?/g, '\n');
      return { key, kind: 'pasted', length: end + PASTE_END.length };
    }

    const [character] = unread;
    if (character === undefined) return undefined;
    const sequence = character === ESCAPE ? SEQUENCE.exec(unread.slice(1)) : null;
    if (sequence) {
      const [{ length }, number = '', last = ''] = sequence;
      if (last === '' && length + 1 === unread.length) return undefined;
      // The Linux console's function keys end as the arrows do.
      const name = unread.startsWith('[[', 1) ? undefined : SEQUENCES[last === '~' ? number : last];
      return { key: name ?? '', kind: 'named', length: length + 1 };
    }
    const control = character < ' ' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` : undefined;
    const name = CONTROLS[character] ?? control;
    return { key: name ?? character, kind: name === undefined ? 'typed' : 'named', length: character.length };
  }
}
