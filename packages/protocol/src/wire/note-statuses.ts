export const NOTE_STATUSES = ['next', 'in_progress', 'backlog', 'hold', 'completed', 'aborted'] as const;

export type NoteStatus = (typeof NOTE_STATUSES)[number];

export function isTerminalNoteStatus(status: NoteStatus | null): boolean {
  return status === 'completed' || status === 'aborted';
}
