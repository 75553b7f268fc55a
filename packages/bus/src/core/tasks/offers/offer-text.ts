import { BUS_SENDER, LIMITS } from '@crewline/protocol';
import type { TaskRecord, TaskStep } from '@crewline/store';
import type { View } from '../../../engine/view.ts';
import { isHuman } from '../../access/owners.ts';
import { taskIdOf } from '../task-record.ts';

/** How many of the latest steps are searched for the one that opened the task. */
const LOOKS_BACK = 20;

/** What an offer says of its task: why it is open again, its body, and where there is more to read. */
export async function offerText(view: View, task: TaskRecord, from: string): Promise<string> {
  const id = taskIdOf(task.number);
  const { body, steps } = await view.read((store) =>
    store.readTaskDetail(task.number, LOOKS_BACK, LIMITS.historyBytes),
  );
  const [opening, earlier] = steps.filter(({ kind }) => kind === undefined).reverse();
  const isReopened = opening !== undefined && (earlier !== undefined || opening.note !== null);
  const parts = [
    isReopened && (await reopeningText(view, id, opening, from)),
    body.trimEnd(),
    task.inPlan && `The task ${id} is part of a plan. Claiming or showing it gives the plan's context.`,
  ];
  return parts.filter(Boolean).join('\n\n');
}

async function reopeningText(view: View, id: string, { by, note }: TaskStep, from: string): Promise<string> {
  const lead = `The task ${id} was opened again by ${by}`;
  if (note === null || note.trim() === '') return `${lead}.`;
  // An agent obeys mail from a person, so such mail never carries another agent's words.
  if (by !== BUS_SENDER && (await isPerson(view, from)) && !(await isPerson(view, by)))
    return `${lead}, whose note is in its history.`;
  return `${lead}, with this note:\n\n${note.trimEnd().replace(/^/gm, '> ')}`;
}

async function isPerson(view: View, alias: string): Promise<boolean> {
  const agent = await view.agent(alias);
  return agent !== undefined && isHuman(agent);
}
