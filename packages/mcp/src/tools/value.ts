import type { SharedValue } from '@crewline/protocol/wire';
import * as z from 'zod';
import { cutToFit, fitPage } from '../text/budget.ts';
import { fenced } from '../text/peer-text.ts';
import { defineTool, onlyFields, required } from './tool.ts';

const LISTED_VALUE_BYTES = 300;
const VALUE_BYTES = 8000;

function describeValue({ key, value, author, revision }: SharedValue, bytes: number): string {
  // Quoted, so that no value can pass for another row.
  const quoted = JSON.stringify(value);
  const shown = cutToFit(quoted, bytes);
  return `${JSON.stringify(key)} (revision ${revision}, by ${author}): ${shown}${shown === quoted ? '' : ' [cut for length]'}`;
}

const VALUE_FIELDS = {
  get: ['key'],
  set: ['key', 'value', 'ifRevision'],
  list: ['cursor'],
  delete: ['key', 'ifRevision'],
} as const;

export const value = defineTool({
  name: 'value',
  description: "Your project's small shared facts: a port, a branch, a decision.",
  input: {
    action: z.enum(['get', 'set', 'list', 'delete']),
    key: z.string().optional(),
    value: z.string().optional(),
    ifRevision: z.number().optional().describe('Write only at this revision; 0 if new'),
    cursor: z.string().optional(),
  },
  keepsEmpty: ['value'],
  async run(input, { bus, options }) {
    const { action, ifRevision, cursor } = input;
    onlyFields(input, VALUE_FIELDS[action]);
    if (action === 'list') {
      const text = await fitPage(
        64,
        (limit) => bus.values({ cursor, limit }, options),
        (page) =>
          fenced(
            page.values.map((item) => describeValue(item, LISTED_VALUE_BYTES)),
            'No values.',
          ),
      );
      return { text };
    }
    const key = required(input, 'key');
    if (action === 'get')
      return { text: fenced([describeValue((await bus.value({ key }, options)).value, VALUE_BYTES)]) };
    if (action === 'delete') return bus.deleteValue({ key, ifRevision }, options).then(() => ({ text: 'Deleted.' }));
    const set = await bus.setValue({ key, value: required(input, 'value'), ifRevision }, options);
    return { text: `Set, at revision ${set.value.revision}.` };
  },
});
