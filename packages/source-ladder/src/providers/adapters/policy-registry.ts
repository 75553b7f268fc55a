import type { Finding } from '../../resolution.ts';
import type { AdapterRequest } from '../provider.ts';
import { readAnswer } from './read-answer.ts';

const PROGRAM = 'policy-registry';

/** A value that starts with a dash would be read as the next flag. */
const flag = (name: string, value: string): string[] => (value.startsWith('-') ? [`${name}=${value}`] : [name, value]);

/** The program's own status decides, and not its exit code. */
export async function policyRegistry({ scope, query, run }: AdapterRequest): Promise<Finding> {
  if (scope === undefined)
    return { status: 'adapter_error', origin: 'adapter', message: 'A policy is for a scope. Give one.' };

  const args = [...flag('--scope', scope), ...(query ? flag('--query', query) : [])];
  const read = readAnswer(PROGRAM, await run([PROGRAM, 'resolve', ...args]));
  if (!('answer' in read)) return read;

  const source = read.answer;
  const { status } = source;
  const message = `${PROGRAM} says ${typeof status === 'string' ? JSON.stringify(status.slice(0, 100)) : 'no status'}.`;
  if (status === 'resolved') return { status, source, message };
  if (status === 'not_installed') return { status: 'module_present_not_callable', source, message };
  return {
    status: typeof status !== 'string' || status === 'adapter_error' ? 'adapter_error' : 'not_found',
    source,
    message,
  };
}
