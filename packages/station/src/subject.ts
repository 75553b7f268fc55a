import type { MessageSummary, Prompt, Reservation, Task, TaskSummary } from '@crewline/protocol/wire';

/** What the person has picked, and so what can be done with it. */
export type Subject =
  /** With a `recipient`, it is that agent's copy. */
  | { kind: 'message'; message: MessageSummary; recipient?: string }
  | { kind: 'task'; task: TaskSummary }
  /** A task and its diff as they once were. A `problem` says why there is no diff. */
  | { kind: 'diff'; task: Task; text: string; isCut: boolean; problem?: string }
  /** The tasks that one cause keeps from landing, by the key of their need. */
  | { kind: 'landing'; key: string }
  | { kind: 'prompt'; prompt: Prompt }
  | { kind: 'agent'; alias: string }
  | { kind: 'reservation'; reservation: Reservation };
