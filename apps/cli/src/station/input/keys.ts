import type { Key } from 'ink';

/** A character, or with `isText` false the name of another key. */
export interface Press {
  key: string;
  isText: boolean;
}

const NAMES: Partial<Record<keyof Key, string>> = {
  upArrow: 'up',
  downArrow: 'down',
  leftArrow: 'left',
  rightArrow: 'right',
  pageUp: 'page up',
  pageDown: 'page down',
  home: 'home',
  end: 'end',
  return: 'enter',
  escape: 'esc',
  tab: 'tab',
  backspace: 'backspace',
  // What most terminals send for Backspace.
  delete: 'backspace',
};

const CONTROLS: Partial<Record<string, string>> = { '\r': 'enter', '\n': 'enter', '\t': 'tab', '\x7f': 'backspace' };

/** Turns what ink has read into presses. Keys that were typed quickly come together, and a paste is all text. */
export class KeyReader {
  #pasted: string | undefined;

  read(input: string, key: Key): Press[] {
    if (input === '[200~' || input === '[201~') {
      const pasted = this.#pasted?.replace(/\r\n?/g, '\n');
      this.#pasted = input === '[200~' ? '' : undefined;
      return pasted ? [{ key: pasted, isText: true }] : [];
    }
    if (this.#pasted !== undefined) {
      this.#pasted += key.tab ? '\t' : input;
      return [];
    }
    const name = Object.entries(NAMES).find(([flag]) => key[flag as keyof Key])?.[1];
    if (name !== undefined || key.ctrl) return [{ key: name ?? `ctrl-${input}`, isText: false }];

    // An Esc that another key follows closely reads as Alt with that key.
    const presses = Array.from(input, (character): Press => {
      const control =
        CONTROLS[character] ??
        (character < ' ' ? `ctrl-${String.fromCharCode(character.charCodeAt(0) + 96)}` : undefined);
      return { key: control ?? character, isText: control === undefined };
    });
    return key.meta ? [{ key: 'esc', isText: false }, ...presses] : presses;
  }
}
