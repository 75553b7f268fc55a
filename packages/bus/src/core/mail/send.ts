import { quote, type Output, type ParsedInput } from '@crewline/protocol';
import type { AgentRecord } from '@crewline/store';
import { abridged, hasLongBody } from '../../engine/once.ts';
import type { View } from '../../engine/view.ts';
import { audienceOf } from '../access/visibility.ts';
import { quietAmong } from '../access/wakers.ts';
import type { Sender } from '../agents/actor.ts';
import type { Call, Runtime } from '../runtime.ts';
import { isGroup, resolveEach } from '../targets/resolve-targets.ts';
import { checkThread } from './check-thread.ts';
import { planMessage } from './compose.ts';
import { lookUpIfId, threadExists } from './find-message.ts';
import { envelopeFrom, submitMessage } from './submit.ts';

export async function send(runtime: Runtime, input: ParsedInput<'send'>, call: Call): Promise<Output<'send'>> {
  return submitMessage(runtime, call, {
    request: ['send', hasLongBody(input) ? await abridged(input) : input],
    targets: input.to,
    async decide(batch, sender) {
      const { recipients, resolved } = await resolveEach(batch, sender, input.to, input.project);
      const warnings: string[] = [];
      const thread =
        input.thread === undefined
          ? pairThread(sender, input.to, recipients)
          : await namedThread(batch, sender, input.thread, warnings);
      const refs = input.refs && (await expandRefs(batch, sender, input.refs, warnings));
      const named = new Set(resolved.flatMap(({ by, to }) => (by === 'group' ? [] : (to ?? []))));
      const quietFor = await quietAmong(
        batch,
        sender.alias,
        recipients.filter(({ alias }) => !named.has(alias)),
      );
      const plan = planMessage(
        batch,
        { recipients, thread, refs, targets: input.to, resolved, quietFor, ...envelopeFrom(sender) },
        input,
      );
      plan.result.warnings.push(...warnings);
      return plan;
    },
  });
}

/** Two agents share one standing thread, named as AMQ names it. A group does not, however few are in it. */
function pairThread(sender: Sender, targets: string[], recipients: AgentRecord[]): string | undefined {
  if (recipients.length > 1 || targets.some(isGroup)) return undefined;
  return `p2p/${[sender, ...recipients]
    .map(({ alias }) => alias)
    .sort()
    .join('__')}`;
}

/** A name that is neither a thread's nor a message's starts a thread. */
async function namedThread(view: View, sender: Sender, name: string, warnings: string[]): Promise<string> {
  await checkThread(view, sender, name);
  if (await threadExists(view, name, undefined)) return name;
  const message = await lookUpIfId(view, name, await audienceOf(view, sender));
  if (!message && /^[0-9a-f]{4,8}$/.test(name))
    warnings.push(`${quote(name)} was not taken as a message's id, so it names a new thread.`);
  return message?.header.thread ?? name;
}

/** A ref may be to mail outside this bus, so one that is unknown is kept, with a warning. */
async function expandRefs(view: View, sender: Sender, typed: string[], warnings: string[]): Promise<string[]> {
  const audience = await audienceOf(view, sender);
  const refs: string[] = [];
  for (const ref of typed) {
    const message = await lookUpIfId(view, ref, audience);
    refs.push(message?.header.id ?? ref);
    if (!message) warnings.push(`The ref ${quote(ref)} is not a message on this bus. It was kept as typed.`);
  }
  return refs;
}
