import fs from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { shellQuote } from '@crewline/harness';
import type { AmqLink } from '@crewline/protocol/wire';
import { error, note, ok, warning, type Finding } from '../finding.ts';
import { count } from '../wording.ts';
import type { Reached } from './reached.ts';

/** A bridge does not say when it has been through its root for the first time. */
const FIRST_ROUND_MS = 500;

export async function checkLinks({ bus, isLocal, settleMs }: Reached): Promise<Finding[]> {
  let { links } = await bus.links({});
  if (links.length === 0) return [ok('I-AMQ-002', 'No AMQ root is linked.')];
  if (settleMs > 0) {
    await delay(Math.min(FIRST_ROUND_MS, settleMs));
    ({ links } = await bus.links({}));
  }
  return links.flatMap((link) => checkLink(link, isLocal));
}

function checkLink({ root, problems, backlog }: AmqLink, isLocal: boolean): Finding[] {
  const orUnlink = `or run: crewline amq unlink ${shellQuote(root)}`;
  const behind = backlog > 0 ? ` It is behind by ${count(backlog, 'item')}.` : '';
  // The bridge's own report of this can be a sweep late.
  if (isLocal && !fs.existsSync(root))
    return [error('E-AMQ-001', `The linked AMQ root ${root} is missing.${behind}`, `Put it back, ${orUnlink}`)];
  if (problems.length > 0)
    return problems.map((problem) =>
      warning('W-AMQ-001', `In the AMQ root ${root}: ${problem}`, `Mend that, ${orUnlink}`),
    );
  const linked = `The AMQ root ${root} is linked.${behind}`;
  return [backlog > 0 ? note('N-AMQ-001', linked) : ok('I-AMQ-001', linked)];
}
