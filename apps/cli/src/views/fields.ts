import type { Block } from '../output/view.ts';

/** `Name: value` for each field that has one. */
export function fieldBlocks(fields: Record<string, string>): Block[] {
  return Object.entries(fields).flatMap(([name, value]) =>
    value === '' ? [] : [{ lead: `${name}: `, margin: '  ', passage: value }],
  );
}
