import { quote } from '@crewline/protocol/wire';
import { isCollection, isMap, isScalar, isSeq, type ParsedNode } from 'yaml';
import { spanOf } from './field-span.ts';
import { endOfLine, lineEndOf, startOfLine, startOfNextLine, withLineEnds } from './lines.ts';
import { NoteError } from './note-error.ts';
import type { Note } from './parse-note.ts';
import type { Field, Frontmatter } from './read-frontmatter.ts';
import { blockScalarYaml, inlineYaml, pairYaml, type Json } from './yaml-text.ts';

/** A key that gets another value, or goes if the value is undefined. */
export interface Change {
  readonly key: string;
  readonly value: Json | undefined;
}

type Splice = readonly [start: number, end: number, text: string];

/** The note's text up to its body, with the changes spliced in. Printing the YAML anew would lose its layout. */
export function editFrontmatter(note: Note, changes: readonly Change[]): string {
  const { text, layout, frontmatter } = note;
  if (changes.length === 0) return text.slice(0, layout.bodyStart);
  const splices = changes.flatMap(({ key, value }): Splice[] => {
    const field = note.find(key);
    if (value === undefined) return field ? [removal(frontmatter, field)] : [];
    return [field ? replacement(frontmatter, field, value) : addition(frontmatter, key, value)];
  });
  const eol = lineEndOf(text);
  const delimiter = layout.frontmatter === 'none' ? `---${eol}` : '';
  let result = text.slice(0, layout.yamlStart) + delimiter;
  let done = layout.yamlStart;
  for (const [start, end, inserted] of splices.sort((a, b) => a[0] - b[0] || a[1] - b[1])) {
    result += text.slice(done, layout.yamlStart + start) + withLineEnds(inserted, eol);
    done = layout.yamlStart + end;
  }
  return result + text.slice(done, layout.bodyStart) + delimiter;
}

function addition({ yaml, start, isFlow, fields }: Frontmatter, key: string, value: Json): Splice {
  if (isFlow) return [start + 1, start + 1, `${pairYaml(key, value, true)}, `];
  const indent = fields.length > 0 ? indentAt(yaml, start) : '';
  return [yaml.length, yaml.length, `${indent}${pairYaml(key, value, false)}\n`];
}

function removal({ yaml, isFlow }: Frontmatter, field: Field): Splice {
  if (isFlow) {
    const end = (field.valueNode ?? field.keyNode).range[1];
    return [field.keyNode.range[0], end + (/^\s*, ?/.exec(yaml.slice(end))?.[0].length ?? 0), ''];
  }
  const { start, end, keyComment, comments } = spanOf(yaml, field);
  const kept = [keyComment.trimStart(), ...comments].filter((comment) => comment !== '');
  return [start, startOfNextLine(yaml, end), kept.map((comment) => `${indentAt(yaml, start)}${comment}\n`).join('')];
}

function replacement({ yaml, isFlow }: Frontmatter, field: Field, value: Json): Splice {
  const node = field.valueNode;
  const colon = /^[ \t]*:/.exec(yaml.slice(field.keyNode.range[1]));
  if (!node || !colon) {
    throw new NoteError(`has the key ${quote(field.name)} without a colon after it. Write it as "key: value".`);
  }
  const afterColon = field.keyNode.range[1] + colon[0].length;
  const [start, end] = node.range;
  if (start === end) {
    const gap = yaml.slice(afterColon, endOfLine(yaml, afterColon)) === ' ' ? 1 : 0;
    return [afterColon, afterColon + gap, ` ${inlineYaml(value, isFlow)}`];
  }
  if (isFlow || !hasLinesOfItsOwn(yaml, node)) {
    return [start, end, inlineYaml(value, isFlow, isScalar(node) ? node.type : undefined)];
  }
  const span = spanOf(yaml, field);
  const { header, lines } = blockOf(yaml, node, value);
  const comments = span.comments.map((comment) => indentAt(yaml, span.start) + comment);
  return [afterColon, span.end, [(header && ` ${header}`) + span.keyComment, ...lines, ...comments].join('\n')];
}

function hasLinesOfItsOwn(yaml: string, node: ParsedNode): boolean {
  if (isScalar(node)) return node.type === 'BLOCK_LITERAL' || node.type === 'BLOCK_FOLDED';
  return isCollection(node) && (!node.flow || endOfLine(yaml, node.range[0]) < node.range[1]);
}

/** The new value in the shape of the old one if that can hold it, else on the key's line. */
function blockOf(yaml: string, old: ParsedNode, value: Json): { header: string; lines: string[] } {
  if (isScalar(old) && typeof value === 'string') {
    const block = blockScalarYaml(value, old.type === 'BLOCK_FOLDED');
    const oldIndent = /\n( +)\S/.exec(yaml.slice(old.range[0], old.range[1]))?.[1];
    if (block && oldIndent) return { ...block, lines: block.lines.map((line) => line && oldIndent + line) };
  }
  let lines: string[] = [];
  if (isSeq(old) && !old.flow && Array.isArray(value)) {
    const first = old.items[0];
    lines = value.map((item) => `- ${inlineYaml(item, false, isScalar(first) ? first.type : undefined)}`);
  } else if (isMap(old) && !old.flow && typeof value === 'object' && value !== null && !Array.isArray(value)) {
    lines = Object.entries(value).map(([key, item]) => pairYaml(key, item, false));
  }
  const indent = indentAt(yaml, old.range[0]);
  return { header: lines.length > 0 ? '' : inlineYaml(value, false), lines: lines.map((line) => indent + line) };
}

function indentAt(yaml: string, offset: number): string {
  return /^ */.exec(yaml.slice(startOfLine(yaml, offset)))?.[0] ?? '';
}
