import { Composer, Lexer, LineCounter, Parser, type CST, type Document } from 'yaml';
import { LIMITS } from '../limits.ts';
import { Field } from './field.ts';
import { InputFault, tooLarge } from './input-fault.ts';
import { printable, quote } from './wording.ts';
import { buildTree, type LineAt } from './yaml-tree.ts';

/** The root of a file's only document. Throws an `InputFault`. */
export function parseYaml(input: Uint8Array | string, byteLimit: number): Field {
  if (Buffer.byteLength(input) > byteLimit) throw tooLarge(byteLimit);
  // YAML counts a lone CR as a line end, and the library does not.
  const text = decode(input).replace(/\r\n?/g, '\n');
  const lines = new LineCounter();
  const lineAt: LineAt = (offset) => lines.linePos(offset).line;

  const [document, second] = compose(tokenize(text, lines), text.length);
  const error = document?.errors[0];
  if (error) {
    const line = lineAt(error.pos[0]);
    const written = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]).replace('\n', '');
    throw new InputFault(`is not valid YAML at ${quote(written)}: ${printable(error.message)}`, line);
  }
  if (second) throw new InputFault('holds more than one YAML document', lineAt(second.range[0]));
  return new Field(buildTree(document?.contents ?? null, text, lineAt), '', undefined);
}

function decode(input: Uint8Array | string): string {
  if (typeof input === 'string') return input.replace(/^\uFEFF/, '');
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(input);
  } catch {
    throw new InputFault('is not UTF-8 text; save it as UTF-8');
  }
}

/** Feeds the parser by hand, so as to stop at a limit instead of learning of it seconds later. */
function tokenize(text: string, lines: LineCounter): CST.Token[] {
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    const [before, line] = [parser.offset, lines.lineStarts.length];
    tokens.push(...parser.next(lexeme));
    // The lexer's own markers take up no text.
    if (parser.offset === before) continue;
    if (line > LIMITS.yamlLines) throw new InputFault(`has more than the limit of ${LIMITS.yamlLines} lines`, line);
    if (!/^[ \t\n]+$/.test(lexeme) && ++count > LIMITS.yamlTokens) {
      throw new InputFault(`has more than the limit of ${LIMITS.yamlTokens} YAML tokens`, line);
    }
    // The stack also holds the document and the scalar being read.
    if (parser.stack.length > LIMITS.yamlDepth + 2) {
      throw new InputFault(`nests deeper than the limit of ${LIMITS.yamlDepth} levels`, line);
    }
  }
  return [...tokens, ...parser.end()];
}

/** At most two documents. */
function compose(tokens: CST.Token[], length: number): Document.Parsed[] {
  // The library's check for repeated keys is quadratic, so buildTree makes its own.
  const composer = new Composer({ schema: 'core', merge: false, resolveKnownTags: false, uniqueKeys: false });
  // It makes an Error for every fault in the file, and their stack traces can take seconds.
  const { stackTraceLimit } = Error;
  Reflect.set(Error, 'stackTraceLimit', 0);
  try {
    const [first, second] = composer.compose(tokens, true, length);
    return [first, second].filter((document) => document !== undefined);
  } finally {
    Reflect.set(Error, 'stackTraceLimit', stackTraceLimit);
  }
}
