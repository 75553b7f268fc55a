import type { Output, ParsedInput } from '@crewline/protocol';
import { pairCursor, readPairCursor, toPage } from '../../engine/paging.ts';
import { audienceOf } from '../access/visibility.ts';
import { identify } from '../agents/actor.ts';
import { projectFilter } from '../agents/projects.ts';
import type { Call, Runtime } from '../runtime.ts';
import { resolveFilter } from './filters.ts';
import { previewOf, summarise } from './message-record.ts';

export async function search(
  runtime: Runtime,
  input: ParsedInput<'search'>,
  { caller }: Call,
): Promise<Output<'search'>> {
  const { view, store } = runtime;
  const actor = await identify(view, caller);
  const filter = {
    ...(await resolveFilter(runtime, actor, input)),
    project: await projectFilter(view, actor, input.project),
    visibleTo: await audienceOf(view, actor),
  };
  const [upTo, offset] = input.cursor === undefined ? [await store.lastPosition(), 0] : readPairCursor(input.cursor);

  const hits = await store.search({ text: input.query, filter, upTo, offset, limit: input.limit + 1 });
  const { items, ...page } = toPage(hits, input.limit, () => pairCursor(upTo, offset + input.limit));
  const summaries = await summarise(
    view,
    items.map(({ message }) => message),
    actor.alias,
  );
  return {
    messages: summaries.map((summary, index) => ({ ...summary, preview: previewOf(items[index]?.excerpt ?? '') })),
    ...page,
  };
}
