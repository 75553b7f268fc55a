import type { Scalar } from 'yaml';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/** What needs an escape, or ends a line for some reader. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFE\uFFFF]/u;
const SYNTAX = /^[\s\-?:,[\]{}#&*!|>'"%@`]|^\.\.\.|:\s|\s#|[\s:]$/;
const FLOW_SYNTAX = /[,[\]{}:?]/;
// Wider than YAML 1.2 needs, since many tools that read notes speak 1.1.
const KEYWORD = /^(?:|y|n|yes|no|on|off|true|false|null|~|=|<<|\+?\.inf|\.nan)$/i;
const NUMBER_OR_TIME = /^\+?(?:[\d.][\d_.:,e+-]*$|e[+-]?\d+$|0[xob][\da-f_]+$|\d{4}-\d\d?-\d\d?[t ])/i;
const RFC_3339 =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])(?:T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d))?$/;

/** A value on one line, so that nothing in it can pass for a key or a delimiter. */
export function inlineYaml(value: Json, inFlow: boolean, style?: Scalar.Type): string {
  if (typeof value === 'string') return stringYaml(value, inFlow, style);
  if (typeof value !== 'object' || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map((item) => inlineYaml(item, true)).join(', ')}]`;
  const pairs = Object.entries(value).map(([key, item]) => pairYaml(key, item, true));
  return `{${pairs.join(', ')}}`;
}

export function pairYaml(key: string, value: Json, inFlow: boolean): string {
  return `${stringYaml(key, inFlow)}: ${inlineYaml(value, inFlow)}`;
}

/** The header and the unindented lines of a block scalar, if one can hold the text. */
export function blockScalarYaml(text: string, folded: boolean): { header: string; lines: string[] } | null {
  const lines = text.replace(/\n$/, '').split('\n');
  const fits =
    /^\S/.test(text) && lines.at(-1) !== '' && !lines.some((line) => UNPRINTABLE.test(line) || / $/.test(line));
  if (!fits) return null;
  return { header: (folded && lines.length === 1 ? '>' : '|') + (text.endsWith('\n') ? '' : '-'), lines };
}

function stringYaml(text: string, inFlow: boolean, style?: Scalar.Type): string {
  if (style !== 'QUOTE_DOUBLE' && !UNPRINTABLE.test(text)) {
    if (style === 'QUOTE_SINGLE') return `'${text.replaceAll("'", "''")}'`;
    if (canBePlain(text) && !(inFlow && FLOW_SYNTAX.test(text))) return text;
  }
  return JSON.stringify(text).replace(
    new RegExp(UNPRINTABLE, 'gu'),
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function canBePlain(text: string): boolean {
  return RFC_3339.test(text) || !(SYNTAX.test(text) || KEYWORD.test(text) || NUMBER_OR_TIME.test(text));
}
