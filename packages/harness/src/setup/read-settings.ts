// Kept apart from blockers.ts, which every hook loads with the list of harnesses, so that no hook loads a parser.
import { parse, type ParseError } from 'jsonc-parser';
import { SettingsFile, type BlockerContext } from './blockers.ts';
import { readText } from './text-file.ts';
import { parseToml } from './toml/toml-document.ts';

/** Reads settings as they will be once the planned texts are written, and notes the files that it cannot read. */
export function settingsReader(planned: Map<string, string | undefined>): {
  read: BlockerContext['read'];
  unreadable: Set<string>;
} {
  const unreadable = new Set<string>();
  function contentOf(file: string): unknown {
    try {
      return parseSettings(file, (planned.has(file) ? planned.get(file) : readText(file)) ?? '');
    } catch {
      unreadable.add(file);
      return undefined;
    }
  }
  return { read: (file, { isManaged = false } = {}) => new SettingsFile(file, contentOf(file), isManaged), unreadable };
}

/** TOML or JSON with comments, by the file's name. */
export function parseSettings(file: string, fullText: string): unknown {
  const text = fullText.replace(/^\uFEFF/, '');
  if (text.trim() === '') return undefined;
  if (file.endsWith('.toml')) return parseToml(file, text);
  const errors: ParseError[] = [];
  const content: unknown = parse(text, errors);
  if (errors.length > 0) throw new SyntaxError(`${file} is not valid JSON.`);
  return content;
}
