import { describeNeed, isBusError, stallRemedy, type Need } from '@crewline/protocol/wire';
import { note, ok, skipped, warning, type Finding } from '../finding.ts';
import { count } from '../wording.ts';
import type { Reached } from './reached.ts';

const MAX_NAMED = 10;

const WHAT = 'stalled and dead agents';

export async function checkAgents({ bus }: Reached): Promise<Finding[]> {
  const overview = await bus.overview({}).catch((failure: unknown) => {
    if (isBusError(failure, 'operator_only')) return undefined;
    throw failure;
  });
  if (!overview) return [skipped(WHAT, "the token is not a person's")];
  if (!Object.hasOwn(overview, 'needs')) return [skipped(WHAT, 'this daemon is too old to report them')];

  const findings = [...overview.needs, ...overview.recovering].flatMap(findingsOf);
  if (findings.length === 0) return [ok('I-AGT-001', 'No agent is stalled, or has died with work in hand.')];
  if (findings.length <= MAX_NAMED) return findings;
  const rest = `This list leaves out ${count(findings.length - MAX_NAMED, 'more stalled or dead agent')}.`;
  return [...findings.slice(0, MAX_NAMED), note('N-AGT-002', rest, 'List them with: crewline log --all')];
}

function findingsOf(need: Need): Finding[] {
  const message = `${need.agent} ${describeNeed(need)}.`;
  if (need.kind === 'died') {
    const fix =
      need.tasks.length > 0
        ? 'Resume it, start a new conversation in its worktree, or reassign its work.'
        : 'See why with: crewline crew logs';
    return [warning('W-AGT-002', message, fix)];
  }
  if (need.kind !== 'stalled') return [];
  const fix = stallRemedy(need.agent, need.stall);
  return [need.stall.retryAt === null ? warning('W-AGT-001', message, fix) : note('N-AGT-001', message, fix)];
}
