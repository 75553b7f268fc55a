import fs from 'node:fs';
import { BusError, parseJson, quote } from '@crewline/protocol/wire';
import { checkPointer, type LadderOptions, type Source } from '@crewline/source-ladder';
import { readText } from '../input/read-text.ts';

/** What starts with a brace is JSON. Anything else is the source's own path, or for source-resolver a file of JSON. */
export async function readSource(given: string, isCompat: boolean, ladder: LadderOptions): Promise<Source> {
  if (isCompat) return parse(fs.existsSync(given) ? await readText(given) : given);
  if (/^https?:\/\//.test(given)) return { url: given };
  return given.trimStart().startsWith('{') ? parse(given) : { pfad: checkPointer(given, ladder).resolvedPath };
}

/** Whether it is an object is the ladder's to check. */
function parse(text: string): Source {
  try {
    return parseJson(text.trim()) as Source;
  } catch (error) {
    const cause = quote((error as Error).message);
    throw new BusError('invalid_source', `That source is not JSON (${cause}). Give an object such as {"pfad": "…"}.`);
  }
}
