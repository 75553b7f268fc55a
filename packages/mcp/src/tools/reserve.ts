import { abridge } from '@crewline/helpers';
import type { Reservation } from '@crewline/protocol/wire';
import * as z from 'zod';
import { fitPage } from '../text/budget.ts';
import { fenced } from '../text/peer-text.ts';
import { defineTool, onlyFields, required, waitSeconds } from './tool.ts';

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

    const located = await locate(action === 'reserve' ? required(input, 'patterns') : (input.patterns ?? []));
    const { shared, reason, ttl } = input;
    const { reservations } = await (action === 'reserve'
      ? bus.reserve({ ...located, shared, reason, ttl, wait: waitSeconds(input.wait) }, options)
      : bus.release({ patterns: located.patterns }, options));
    const list = abridge(
      reservations.map(({ pattern }) => JSON.stringify(pattern)),
      8,
    );
    if (action === 'release') return { text: `Released ${list || 'nothing'}.` };
    const tasks = [...new Set(reservations.flatMap((reservation) => reservation.tasks ?? []))];
    return { text: `Reserved ${list}${tasks.length > 0 ? `, for as long as you have ${abridge(tasks, 8)}` : ''}.` };
  },
});
