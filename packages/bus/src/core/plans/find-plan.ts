import { BusError, quote, type ParsedInput } from '@crewline/protocol';
import type { PlanRecord } from '@crewline/store';
import type { Item } from './plan-items.ts';

/**
 * The earlier import that this one continues, if any. A file may have held several plans in turn, so the one with the
 * most items in common is chosen. The bus cannot tell a renamed file from a copy, and leaves that to its caller.
 */
export function findEarlierPlan(
  plans: readonly PlanRecord[],
  { name, renamedFrom }: Pick<ParsedInput<'importPlan'>, 'name' | 'renamedFrom'>,
  items: readonly Item[],
): PlanRecord | undefined {
  const keys = new Set(items.map(({ key }) => key));
  const ranked = plans
    .map((plan) => ({ plan, shared: plan.entries.filter(({ key }) => keys.has(key)).length }))
    .sort((a, b) => b.shared - a.shared);
  const named = ranked.find(({ plan }) => plan.name === (renamedFrom ?? name));
  if (typeof renamedFrom === 'string' && !named)
    throw new BusError('invalid_input', `No plan was imported as ${quote(renamedFrom)}. Check that name.`);
  if (renamedFrom !== undefined || (named && named.shared > 0)) return named?.plan;

  const candidates = ranked.filter(({ plan, shared }) => 2 * shared > plan.entries.length).map(({ plan }) => plan.name);
  if (candidates[0] === undefined) return named?.plan;
  throw new BusError(
    'similar_plan',
    `This plan has most of the items of ${quote(candidates[0])}, which was imported before. Set renamedFrom to that name if it is the same plan, or else to null.`,
    { candidates },
  );
}
