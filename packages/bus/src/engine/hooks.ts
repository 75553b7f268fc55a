import type { Output, ParsedInput, Task } from '@crewline/protocol';
import type { AgentRecord, Change, MessageRecord, NewMessage, TaskRecord, TaskStep } from '@crewline/store';
import type { Batch } from './batch.ts';
import type { Caller } from './caller.ts';
import type { Engine } from './engine.ts';
import type { View } from './view.ts';

/** What a feature adds to a task that is being created. */
export interface TaskAddition {
  fields: Pick<TaskRecord, 'inNote'>;
  changesFor: (task: TaskRecord) => Change[];
}

/** The only points at which core calls a feature. The changes that a hook gives join the plan of the rule that asked. */
export interface Hooks {
  onMessageStored?: (message: NewMessage, recipients: readonly AgentRecord[]) => Change[];
  onMessageRead?: (view: View, message: MessageRecord, reader: string) => Promise<Change[]>;
  /** May refuse the task. */
  beforeTaskCreated?: (
    batch: Batch,
    input: ParsedInput<'createTask'>,
    caller: Caller,
  ) => Promise<TaskAddition | undefined>;
  /** Runs once the task is on disk, for a retry too, and gives the answer for its creator. */
  afterTaskCreated?: (
    engine: Engine,
    answer: Output<'createTask'>,
    signal: AbortSignal | undefined,
  ) => Promise<Output<'createTask'>>;
  onTaskStep?: (task: TaskRecord, step: TaskStep) => Change[];
  /** Gives more fields for the description of a task. */
  describeTask?: (view: View, task: TaskRecord) => Promise<Partial<Task>>;
}
