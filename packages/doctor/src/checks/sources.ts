import { shellQuote } from '@crewline/harness';
import { checkOverrides, ladderFor, type DriftCheck } from '@crewline/sources';
import type { CheckContext } from '../check-context.ts';
import { error, ok, warning, type Finding } from '../finding.ts';
import { explained } from '../wording.ts';

export async function checkSources({ env, cwd = '/' }: CheckContext): Promise<Finding[]> {
  try {
    const checks = await checkOverrides(ladderFor(env, cwd));
    return checks.length === 0 ? [ok('I-SRC-002', 'No source is overridden.')] : checks.map(checkOverride);
  } catch (failure) {
    return [error('E-SRC-001', ...explained(failure))];
  }
}

function checkOverride({ name, path, drift }: DriftCheck): Finding {
  if (drift === null) return ok('I-SRC-001', `The override of ${name} holds${path === null ? '' : `, at ${path}`}.`);
  const role = shellQuote(name);
  const fix = `Run "crewline source confirm ${role} PATH", or "crewline source forget ${role}".`;
  return warning('W-SRC-001', `The override of ${name} has drifted. ${drift}`, fix);
}
