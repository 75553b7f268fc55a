import { parse } from 'smol-toml';
import { isFields } from '../fields.ts';

/** A header, a key with its value, or a line that is blank or a comment. */
export interface Statement {
  /** With its line end. */
  text: string;
  isHeader: boolean;
  /** From the top of the file. Empty for a blank line or a comment. */
  keys: string[];
}

const STRING = String.raw`"""(?:\\[^]|[^\\])*?"{3,5}|'''[^]*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*'`;
const TOKEN = new RegExp(String.raw`${STRING}|#[^\n]*|[[\]{}\n]`, 'g');
const KEY = new RegExp(`^(?:${STRING}|[^="'])+`);

/** Cuts valid TOML into pieces that join to the same text. */
export function statementsOf(text: string): Statement[] {
  let table: string[] = [];
  return piecesOf(text).map((piece) => {
    if (/^\s*(#|$)/.test(piece)) return { text: piece, isHeader: false, keys: [] };
    const isHeader = /^\s*\[/.test(piece);
    if (isHeader) table = keysOf(parse(piece));
    const keys = isHeader ? table : [...table, ...keysOf(parse(`${KEY.exec(piece)?.[0] ?? ''}= 0`))];
    return { text: piece, isHeader, keys };
  });
}

export function isWithin({ keys }: Statement, outer: string[]): boolean {
  return outer.every((key, index) => keys[index] === key);
}

function piecesOf(text: string): string[] {
  const pieces: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '[' || token === '{') depth += 1;
    else if (token === ']' || token === '}') depth -= 1;
    else if (token === '\n' && depth === 0) {
      pieces.push(text.slice(start, index + 1));
      start = index + 1;
    }
  }
  return start < text.length ? [...pieces, text.slice(start)] : pieces;
}

/** The one path through what a lone header or key parses to. */
function keysOf(value: unknown): string[] {
  const [entry] = isFields(value) ? Object.entries(value) : [];
  return entry ? [entry[0], ...keysOf(entry[1])] : [];
}
