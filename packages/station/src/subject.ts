import type { MessageSummary, Prompt, Reservation, TaskSummary } from '@crewline/protocol/wire';

/** What the person has picked, and so what can be done with it. */
export type Subject =
  /** With a `recipient`, it is that agent's copy. */
  | { kind: 'message'; message: MessageSummary; recipient?: string }
  | { kind: 'task'; task: TaskSummary }
  | { kind: 'prompt'; prompt: Prompt }
  | { kind: 'agent'; alias: string }
  | { kind: 'reservation'; reservation: Reservation };
