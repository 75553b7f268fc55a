import { remember } from '@crewline/helpers';
import { isBusError, isFinalStatus, type Output, type ParsedInput } from '@crewline/protocol';
import type { TaskRecord } from '@crewline/store';
import type { Steps } from '../../engine/batch.ts';
import { refuseMember } from '../access/edges.ts';
import { identifySender, type Sender } from '../agents/actor.ts';
import { ownProject } from '../agents/own-project.ts';
import type { Call, Runtime } from '../runtime.ts';
import { planTask } from '../tasks/create-task.ts';
import { requirementsOf } from '../tasks/review/reviewers.ts';
import { idsOf } from '../tasks/task-mail.ts';
import { summariseTask, taskIdOf } from '../tasks/task-record.ts';
import { resolveTaskTarget, takersOf, type ResolvedTarget } from '../tasks/task-target.ts';
import { findDifferences } from './find-differences.ts';
import { findEarlierPlan } from './find-plan.ts';
import { matchItems } from './match-items.ts';
import { linkItems, prerequisitesFirst, refuseAt, type Item } from './plan-items.ts';
import { putPlan, readOldItems } from './plan-record.ts';

type Input = ParsedInput<'importPlan'>;
type Answer = Output<'importPlan'>;

/** A dry run is a real import that is rolled back, so it meets every refusal that the real one would. */
class RollBack extends Error {
  readonly answer: Answer;

  constructor(answer: Answer) {
    super('A dry run stores nothing.');
    this.answer = answer;
  }
}

/** It needs no idempotency key, since a repeat finds the tasks that the first call made. */
export async function importPlan(runtime: Runtime, input: Input, { caller }: Call): Promise<Answer> {
  const items = linkItems(input.items);
  const sorted = prerequisitesFirst(items);
  try {
    return await runtime.writeSteps(async (batch) => {
      const result = await stageImport(batch, await identifySender(batch, caller), input, { items, sorted });
      if (input.dryRun) throw new RollBack(result);
      return { changes: [], result };
    });
  } catch (error) {
    if (error instanceof RollBack) return error.answer;
    throw error;
  }
}

async function stageImport(
  batch: Steps,
  sender: Sender,
  input: Input,
  { items, sorted }: Record<'items' | 'sorted', Item[]>,
): Promise<Answer> {
  refuseMember(sender, 'import a plan');
  const { name: project, changes: registering } = await ownProject(batch, sender, input.project);
  batch.stage(registering);
  const earlier = findEarlierPlan(await batch.read((store) => store.listPlans(project)), input, items);
  const olds = earlier ? await readOldItems(batch, sender, earlier) : [];
  const matches = matchItems(items, olds);
  // A file that shares nothing with its last import holds another plan, and the old tasks keep their own context.
  const number =
    earlier && matches.size > 0 ? earlier.number : (await batch.read((store) => store.lastTaskNumber())) + 1;

  const resolve = targetResolver(batch, sender, input);
  await resolve({});
  const tasks = new Map<Item, TaskRecord>();
  const numbers = new Map<Item, number>();
  const requirements = await requirementsOf(batch, sender, input);
  batch.stage(requirements.changes);
  const warnings = new Set(requirements.warnings);
  for (const item of sorted) {
    const old = matches.get(item);
    if (old) numbers.set(item, old.entry.task);
    if (old?.task) tasks.set(item, old.task);
    if (old || item.done) continue;

    const { title, body, priority, section } = item;
    // A prerequisite that has been pruned was finished long ago, and is not waited for.
    const after = item.after.flatMap((first) => tasks.get(first) ?? []).map((first) => taskIdOf(first.number));
    const planned = await resolve(item)
      .then((target) =>
        planTask(batch, sender, target, {
          ...requirements.fields,
          title,
          body,
          priority,
          after,
          inPlan: { plan: number, section },
        }),
      )
      .catch((error: unknown) => refuseAt(item, error));
    batch.stage(planned.changes);
    tasks.set(item, planned.task);
    numbers.set(item, planned.task.number);
    for (const warning of planned.warnings) warnings.add(`The item on line ${item.line}: ${warning}`);
  }

  if (numbers.size > 0) {
    const stored = await putPlan(batch, sender, { ...input, project, number, numbers });
    batch.stage([stored.change]);
    for (const warning of stored.warnings) warnings.add(warning);
  }
  const created = [...tasks].filter(([item]) => !matches.has(item));
  for (const target of new Set(created.map(([, task]) => task.target)))
    if ((await takersOf(batch, target)).length === 0)
      warnings.add(`Nobody is in ${target} yet. Its tasks wait for an agent to join.`);

  const { lands, reviewer } = requirements.fields;
  const lacking = [...tasks.values()].filter(
    (task) =>
      !isFinalStatus(task.status) && ((lands === true && !task.lands) || (reviewer !== undefined && !task.reviewer)),
  );
  if (lacking.length > 0)
    warnings.add(`These were imported earlier without that review or landing, and stay so: ${idsOf(lacking)}.`);

  const targetOf = (item: Item): Promise<string | undefined> =>
    resolve(item).then(({ target }) => target, unlessRefused);
  const listed: Answer['tasks'] = [];
  for (const item of items) {
    const task = tasks.get(item);
    if (task) listed.push({ ...(await summariseTask(batch, task)), line: item.line, new: !matches.has(item) });
  }
  return {
    tasks: listed,
    checked: items.length - numbers.size,
    pruned: [...numbers].filter(([item]) => !tasks.has(item)).map(([, task]) => taskIdOf(task)),
    differences: await findDifferences({ olds, matches, tasks, targetOf }),
    dryRun: input.dryRun,
    warnings: [...warnings],
  };
}

/** Resolves each name once. People write names in a plan with capitals, and no alias has one. */
function targetResolver(
  batch: Steps,
  sender: Sender,
  input: Input,
): (item: Pick<Item, 'target'>) => Promise<ResolvedTarget> {
  const known = new Map<string, Promise<ResolvedTarget>>();
  async function resolve(typed: string): Promise<ResolvedTarget> {
    const attempt = (target: string): Promise<ResolvedTarget> =>
      resolveTaskTarget(batch, sender, { target, project: input.project, allowEmpty: true });
    return attempt(typed).catch((error: unknown) => {
      if (!isBusError(error, 'unknown_target')) throw error;
      return attempt(typed.toLowerCase());
    });
  }
  return ({ target = input.target }) => remember(known, target, () => resolve(target));
}

function unlessRefused(error: unknown): undefined {
  if (!isBusError(error) || error.exitCode === 1) throw error;
  return undefined;
}
