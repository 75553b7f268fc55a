import { isObject } from '../../is-object.ts';
import type { Finding, Source } from '../../resolution.ts';
import type { ProgramOutcome } from '../run-program.ts';

const QUOTED_LENGTH = 200;

/** The JSON object that an adapter's program printed, or else the finding that its failure is. */
export function readAnswer(program: string, outcome: ProgramOutcome): { answer: Source; code: number } | Finding {
  if (outcome.kind === 'not_installed')
    return { status: 'module_present_not_callable', message: `${program} is not on the PATH. Install it.` };
  if (outcome.kind === 'failed') return { status: 'adapter_error', message: `${program} ${outcome.reason}.` };

  const { code, stdout, stderr } = outcome;
  try {
    const answer: unknown = JSON.parse(stdout.trim());
    if (isObject(answer)) return { answer, code };
  } catch {
    // Quoted below.
  }
  const [out, err] = [stdout, stderr].map((text) => JSON.stringify(text.slice(0, QUOTED_LENGTH)));
  return {
    status: 'adapter_error',
    message: `${program} printed no JSON object (stdout ${out ?? ''}, stderr ${err ?? ''}).`,
  };
}
