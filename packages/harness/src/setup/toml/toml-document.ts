import { isDeepStrictEqual } from 'node:util';
import { parse, TomlError } from 'smol-toml';
import { isFields } from '../fields.ts';
import type { Fields } from '../installer.ts';
import { refusal } from '../text-file.ts';

export function parseToml(file: string, text: string): Fields {
  try {
    return parse(text, { integersAsBigInt: 'asNeeded' });
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    // The lines after the first quote the file.
    const cause = error.message.split('\n')[0]?.replace('Invalid TOML document: ', '') ?? '';
    throw refusal(file, error.line, `it is not valid TOML (${cause})`);
  }
}

/** Whether the second text parses, and says the same as the first in all but this one table. */
export function differOnlyAt(at: string[], before: string, after: string): boolean {
  try {
    return isDeepStrictEqual(without(parseToml('', before), at), without(parseToml('', after), at));
  } catch {
    return false;
  }
}

/** A table that holds nothing else goes too, since a header implies the tables above it. */
function without(table: Fields, [key = '', ...deeper]: string[]): Fields {
  const { [key]: inner, ...others } = table;
  if (deeper.length === 0 || inner === undefined) return others;
  const rest = isFields(inner) ? without(inner, deeper) : inner;
  return isFields(rest) && Object.keys(rest).length === 0 ? others : { ...others, [key]: rest };
}
