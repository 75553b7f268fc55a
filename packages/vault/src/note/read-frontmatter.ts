import { quote } from '@crewline/protocol/wire';
import {
  CST,
  isCollection,
  isMap,
  isPair,
  isScalar,
  Lexer,
  parseDocument,
  visit,
  type Document,
  type ParsedNode,
  type YAMLError,
} from 'yaml';
import { endOfLine, startOfLine } from './lines.ts';
import { NoteError } from './note-error.ts';

export interface Field {
  /** As the note spells it. */
  readonly name: string;
  readonly value: unknown;
  readonly keyNode: ParsedNode;
  readonly valueNode: ParsedNode | null;
}

export interface Frontmatter {
  /** What the nodes' ranges point into. It is as long as the note's own text between the delimiters. */
  readonly yaml: string;
  readonly fields: readonly Field[];
  /** Where the mapping starts, and whether it does so with a brace. */
  readonly start: number;
  readonly isFlow: boolean;
}

// The library compares each key with all before it, and looks through the document for each alias.
const OPTIONS = { uniqueKeys: false, prettyErrors: false, resolveKnownTags: false, logLevel: 'error' } as const;
const MAX_ALIASES = 100;
// It also prints a key that is a mapping, as in a template's {{date}}, and that takes seconds if such keys nest deeply.
const MAX_KEYS_IN_KEYS = 4;
// Each takes up to a kilobyte of memory. Only punctuation gets this many into the frontmatter's bytes.
const MAX_TOKENS = 100_000;

export function readFrontmatter(source: string, lineAt: (offset: number) => number): Frontmatter {
  const yaml = source.replace(/\r(?!\n)/g, '\n');
  try {
    const document = parse(yaml);
    // YAML reserves a leading @, but people write pools so, and the library reads the value all the same.
    const error = document.errors.find(({ code, pos }) => code !== 'BAD_SCALAR_START' || yaml[pos[0]] !== '@');
    if (error) throw notYaml(error, yaml, lineAt(error.pos[0]));
    const root = document.contents;
    if (root === null) return { yaml, fields: [], start: 0, isFlow: false };
    if (!isMap(root)) {
      throw new NoteError('has frontmatter that is not a set of keys. Write each line as "key: value".');
    }
    check(document, lineAt);
    const fields = root.items.map(({ key, value }) => ({
      name: isScalar(key) ? key.source : yaml.slice(key.range[0], key.range[1]),
      value: (value?.toJS(document, { maxAliasCount: MAX_ALIASES }) ?? null) as unknown,
      keyNode: key,
      valueNode: value,
    }));
    return { yaml, fields, start: root.range[0], isFlow: root.flow === true };
  } catch (error) {
    if (error instanceof NoteError) throw error;
    throw error instanceof ReferenceError ? badAliases() : tooDeep();
  }
}

function parse(yaml: string): Document.Parsed {
  if (yaml.length > MAX_TOKENS) checkTokens(yaml);
  // The library makes an Error for every fault, and their stack traces can take seconds.
  const { stackTraceLimit } = Error;
  Reflect.set(Error, 'stackTraceLimit', 0);
  try {
    return parseDocument(yaml, OPTIONS);
  } finally {
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
  }
}

function checkTokens(yaml: string): void {
  let tokens = 0;
  for (const lexeme of new Lexer().lex(yaml)) {
    // The lexer's mark before each scalar takes up no text.
    if (lexeme !== CST.SCALAR && ++tokens > MAX_TOKENS)
      throw new NoteError(`has over ${MAX_TOKENS} YAML tokens in its frontmatter. Move long lists into the body.`);
  }
}

function check(document: Document, lineAt: (offset: number) => number): void {
  let aliases = 0;
  visit(document, {
    Alias() {
      if (++aliases > MAX_ALIASES) throw badAliases();
    },
    Pair(_, { key }, path) {
      if (!isCollection(key)) return;
      if (path.filter((node) => isPair(node) && isCollection(node.key)).length >= MAX_KEYS_IN_KEYS) throw tooDeep();
    },
    Map(_, map) {
      const seen = new Set<string>();
      for (const { key } of map.items) {
        if (!isScalar(key) || key.source === undefined) continue;
        if (seen.has(key.source)) {
          const line = lineAt(key.range?.[0] ?? 0);
          throw new NoteError(`has the key ${quote(key.source)} twice (line ${line}). Remove one of them.`);
        }
        seen.add(key.source);
      }
    },
  });
}

function notYaml({ code, message, pos }: YAMLError, yaml: string, line: number): NoteError {
  if (code === 'RESOURCE_EXHAUSTION') return tooDeep();
  if (yaml.slice(startOfLine(yaml, pos[0]), endOfLine(yaml, pos[0])).includes(':\u00A0')) {
    return new NoteError(`has a no-break space after the colon on line ${line}. Type an ordinary space there.`);
  }
  const cause = code === 'MULTIPLE_DOCS' ? 'a second document starts' : message.slice(0, 120);
  const step =
    code === 'TAB_AS_INDENT'
      ? 'Indent with spaces.'
      : 'Write the line as "key: value", with quotes around a value that holds punctuation.';
  return new NoteError(`has frontmatter that is not YAML (line ${line}: ${cause}). ${step}`);
}

function badAliases(): NoteError {
  return new NoteError(
    'has YAML aliases (*name) that lead nowhere or repeat too much. Write the values out, in quotes if one starts with *.',
  );
}

function tooDeep(): NoteError {
  return new NoteError('has frontmatter that is nested too deeply. Move that value into the body.');
}
