import type { Header } from '@crewline/format';
import type { Prunable, PruningMarks, SurveyedMessage, Tombstones } from '../records/pruning.ts';

/** Each table that holds a part of it, and the column that names it there. */
export const PARTS: Record<Prunable, [table: string, column: string][]> = {
  messages: [
    ['messages', 'position'],
    ['deliveries', 'message'],
    ['originals', 'message'],
    ['events', 'position'],
  ],
  tasks: [
    ['tasks', 'number'],
    ['task_bodies', 'task'],
    ['task_steps', 'task'],
    ['task_order', 'task'],
  ],
  vaultCommands: [['vault_commands', 'number']],
  events: [['events', 'position']],
};

export const TOMBSTONES: Record<Tombstones, [table: string, column: string]> = {
  requestKeys: ['request_keys', 'key'],
  prunedIds: ['pruned_messages', 'id'],
};

/** For a query on deliveries: whether its recipient can still be expected to look. */
export const IS_AWAITED = `withdrawn_at IS NULL
  AND NOT EXISTS (SELECT 1 FROM agents a WHERE a.alias = deliveries.alias AND a.presence = 'departed')`;

export interface MarkRow {
  name: keyof PruningMarks;
  value: number;
}

export function toMarks(rows: readonly MarkRow[]): PruningMarks {
  const marks: PruningMarks = { prunedUpTo: 0, messagesPruned: 0, retentionAt: 0 };
  for (const { name, value } of rows) marks[name] = value;
  return marks;
}

type Flag = boolean | number;

export interface SurveyRow extends Omit<SurveyedMessage, 'refs' | 'isPending'> {
  header: string;
  isUnacknowledged: Flag;
  /** It is unread, or its expiry or a crossing waits. */
  isWaitedFor: Flag;
}

export function toSurveyed({ header, isUnacknowledged, isWaitedFor, ...row }: SurveyRow): SurveyedMessage {
  const { refs = [], ackRequired = false } = JSON.parse(header) as Header;
  return { ...row, refs, isPending: Boolean(isWaitedFor) || (ackRequired && Boolean(isUnacknowledged)) };
}
