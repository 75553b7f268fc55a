// A list is one text with its items marked apart. The positional parameters are `@`, and an array is `NAME[@]`.
import type { Assignment } from 'unbash';
import { expandWord, SPLIT, UNKNOWN, valueOf, type Scope } from './expand.ts';

export type Variables = Record<string, string | undefined>;

export function assign(variables: Variables, { name, value, append }: Assignment, scope: Scope): void {
  const isList = value.type === 'ArrayValue' && !append;
  const items = isList ? value.elements.flatMap((word) => expandWord(word, scope)).join(SPLIT) : undefined;
  variables[name] = value.type === 'Word' && !append ? valueOf(value, scope) : UNKNOWN;
  variables[`${name}[@]`] = items;
}

export function setParameters(variables: Variables, args: string[]): void {
  for (const name of Object.keys(variables).filter((each) => /^\d+$/.test(each))) variables[name] = undefined;
  for (const [index, arg] of args.entries()) variables[index + 1] = arg;
  variables['@'] = args.join(SPLIT);
}

/** Follows the builtins that change variables without an assignment. */
export function runBuiltin(variables: Variables, [name, ...args]: string[]): void {
  if (name === 'shift' && variables['@'] !== undefined)
    setParameters(variables, variables['@'].split(SPLIT).slice(Number(args[0] ?? 1)));
  if (name === 'set' && args[0] === '--') setParameters(variables, args.slice(1));
  if (name !== 'read' && name !== 'mapfile' && name !== 'readarray') return;
  for (const each of args.filter((arg) => /^\w+$/.test(arg))) variables[each] = variables[`${each}[@]`] = UNKNOWN;
}
