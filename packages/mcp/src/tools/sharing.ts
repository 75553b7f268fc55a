import type { Reservation, SharedValue } from '@crewline/protocol/wire';
import * as z from 'zod';
import { abridge, cutToFit, fitPage } from '../text/budget.ts';
import { Fence } from '../text/peer-text.ts';
import { defineTool, onlyFields, required, waitSeconds } from './tool.ts';

const LISTED_VALUE_BYTES = 300;
const VALUE_BYTES = 8000;

function fenced(lines: string[], ifNone: string): string {
  const fence = new Fence();
  return lines.length === 0 ? ifNone : `${fence.legend}\n${fence.around(lines.join('\n'))}`;
}

function describeReservation({ holder, pattern, shared, reason, expires }: Reservation): string {
  return `${holder}: ${JSON.stringify(pattern)}${shared ? ', shared' : ''}${reason === null ? '' : `, for ${JSON.stringify(reason)}`}, until ${expires.slice(0, 16)}Z or later`;
}

const RESERVE_FIELDS = {
  reserve: ['patterns', 'shared', 'reason', 'ttl', 'wait'],
  release: ['patterns'],
  list: ['cursor'],
} as const;

export const reserve = defineTool({
  name: 'reserve',
  description:
    'Reserve files before you edit them, so that other agents stay out, and release them when done (without patterns: all).',
  input: {
    action: z.enum(['reserve', 'release', 'list']).optional(),
    patterns: z.array(z.string()).optional().describe('Paths, folders or globs'),
    shared: z.boolean().optional(),
    reason: z.string().optional(),
    ttl: z.string().optional(),
    wait: z.number().optional().describe('Seconds'),
    cursor: z.string().optional(),
  },
  async run({ action = 'reserve', ...given }, { bus, options, locate }) {
    const input = { action, ...given };
    onlyFields(input, RESERVE_FIELDS[action]);
    if (action === 'list') {
      const text = await fitPage(
        64,
        (limit) => bus.reservations({ cursor: input.cursor, limit }, options),
        (page) => fenced(page.reservations.map(describeReservation), 'No reservations.'),
      );
      return { text };
    }

    const { patterns, worktree } = await locate(
      action === 'reserve' ? required(input, 'patterns') : (input.patterns ?? []),
    );
    const { shared, reason, ttl } = input;
    const { reservations } = await (action === 'reserve'
      ? bus.reserve({ patterns, worktree, shared, reason, ttl, wait: waitSeconds(input.wait) }, options)
      : bus.release({ patterns }, options));
    const list = abridge(
      reservations.map(({ pattern }) => JSON.stringify(pattern)),
      8,
    );
    return { text: `${action === 'reserve' ? 'Reserved' : 'Released'} ${list || 'nothing'}.` };
  },
});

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
      return { text: fenced([describeValue((await bus.value({ key }, options)).value, VALUE_BYTES)], '') };
    if (action === 'delete') return bus.deleteValue({ key, ifRevision }, options).then(() => ({ text: 'Deleted.' }));
    const set = await bus.setValue({ key, value: required(input, 'value'), ifRevision }, options);
    return { text: `Set, at revision ${set.value.revision}.` };
  },
});
