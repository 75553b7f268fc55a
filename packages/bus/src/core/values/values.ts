import { BusError, quote, type BusEvent, type Output, type ParsedInput, type SharedValue } from '@crewline/protocol';
import type { Change, ValueRecord } from '@crewline/store';
import { toTime } from '../../engine/clock.ts';
import { once } from '../../engine/once.ts';
import { readTextCursor, textCursor, toPage } from '../../engine/paging.ts';
import type { View } from '../../engine/view.ts';
import { asMember, identify } from '../agents/actor.ts';
import { ownProject } from '../agents/own-project.ts';
import type { Call, Runtime } from '../runtime.ts';
import { nearMisses } from '../targets/near-misses.ts';

const KEYS_TO_SUGGEST_FROM = 1000;

function toValue({ key, value, project, author, revision, updatedAt }: ValueRecord): SharedValue {
  return { key, value: value ?? '', project, author, revision, updated: toTime(updatedAt) };
}

async function unknownValue(view: View, project: string, key: string): Promise<BusError> {
  const known = await view.read((store) => store.listValues(project, '', KEYS_TO_SUGGEST_FROM));
  const candidates = nearMisses(
    key,
    known.map((record) => ({ name: record.key })),
  );
  const nextStep =
    candidates.length > 0
      ? `Did you mean ${candidates.map(quote).join(' or ')}?`
      : 'List the values to see what there is.';
  return new BusError('unknown_value', `Project ${quote(project)} has no value ${quote(key)}. ${nextStep}`, {
    key,
    candidates,
  });
}

export async function value(
  { view, store }: Runtime,
  { key, project }: ParsedInput<'value'>,
  { caller }: Call,
): Promise<Output<'value'>> {
  const { name } = await ownProject(view, await identify(view, caller), project);
  const record = await store.findValue(name, key);
  if (!record || record.value === null) throw await unknownValue(view, name, key);
  return { value: toValue(record) };
}

export async function values(
  { view, store }: Runtime,
  input: ParsedInput<'values'>,
  { caller }: Call,
): Promise<Output<'values'>> {
  const { name } = await ownProject(view, await identify(view, caller), input.project);
  const after = readTextCursor(input.cursor);
  const { items, ...page } = toPage(await store.listValues(name, after, input.limit + 1), input.limit, ({ key }) =>
    textCursor(key),
  );
  return { values: items.map(toValue), ...page };
}

export function setValue(runtime: Runtime, input: ParsedInput<'setValue'>, call: Call): Promise<Output<'setValue'>> {
  return write(runtime, input, input.value, call);
}

export function deleteValue(
  runtime: Runtime,
  input: ParsedInput<'deleteValue'>,
  call: Call,
): Promise<Output<'deleteValue'>> {
  return write(runtime, input, null, call);
}

function write(
  runtime: Runtime,
  input: ParsedInput<'deleteValue'>,
  text: string | null,
  call: Call,
): Promise<Output<'setValue'>> {
  const { key, ifRevision } = input;
  return runtime.write(async (batch) => {
    const actor = asMember(await identify(batch, call.caller));
    const { name: project, changes: registering } = await ownProject(batch, actor, input.project);
    // Keyed, or a compare-and-set that is retried would conflict with itself.
    return once(batch, {
      caller: actor.alias,
      key: call.key,
      request: ['value', project, key, text, ifRevision],
      async decide() {
        const stored = await batch.read((store) => store.findValue(project, key));
        const current = stored?.value === null ? undefined : stored;
        if (!current && text === null) throw await unknownValue(batch, project, key);
        checkRevision(key, current, ifRevision);

        const record = {
          project,
          key,
          value: text,
          author: actor.alias,
          revision: (stored?.revision ?? 0) + 1,
          updatedAt: batch.now,
        };
        const event: BusEvent = {
          type: text === null ? 'value.deleted' : 'value.set',
          projects: [project],
          key,
          author: actor.alias,
          revision: record.revision,
        };
        const changes: Change[] = [...registering, { type: 'put-value', value: record, event }];
        return { changes, result: { value: toValue(text === null && current ? current : record) } };
      },
      // A key is stored for days, so this leaves out the text that a retry brings along itself.
      outcomeOf: (result) => JSON.stringify(text === null ? result : { value: { ...result.value, value: '' } }),
      async recall(outcome) {
        const first = JSON.parse(outcome) as Output<'setValue'>;
        return { value: { ...first.value, value: text ?? first.value.value } };
      },
    });
  });
}

function checkRevision(key: string, current: ValueRecord | undefined, expected: number | undefined): void {
  const revision = current?.revision ?? 0;
  if (expected === undefined || expected === revision) return;
  const standing = current ? `is at revision ${revision}, set by ${current.author}` : 'does not exist';
  throw new BusError(
    'revision_conflict',
    `The value ${quote(key)} ${standing}, so nothing was changed. Get it again, and decide anew.`,
    {
      key,
      revision,
      current: current ? toValue(current) : null,
    },
  );
}
