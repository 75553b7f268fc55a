import { harnessOfHook, type HarnessAdapter, type HookEvent, type Payload, type ProcessInfo } from '@crewline/harness';
import { locateHome, readSettings, type Environment } from '@crewline/home';
import { choiceFor, currentFolder, isLeftAlone, rememberProject } from '@crewline/identity';
import { BusError, parseJson } from '@crewline/protocol/wire';
import type { HookProcess, Host } from '../host.ts';
import { beforeDeadline } from './deadline.ts';

export interface Hook {
  adapter: HarnessAdapter;
  event: HookEvent;
  host: Host;
  env: Environment;
  cwd: string | undefined;
  harness: ProcessInfo | undefined;
}

/** A tool's whole output comes along in the input. Past this, parsing it would take the hook's whole second. */
const MAX_INPUT_BYTES = 64 * 1024 * 1024;
const MAX_VALUES = 1_000_000;

export async function readPayload(host: HookProcess, hasLonger = false): Promise<Payload> {
  return parsePayload(
    await beforeDeadline(readInput(host.input), host, { isStart: hasLonger, what: "The hook's input did not end" }),
  );
}

export function harnessOf(adapter: HarnessAdapter, { env, served }: Host): ProcessInfo | undefined {
  return served?.harness ?? harnessOfHook(adapter, env);
}

/** One for each moment that the payload means. */
export function readHooks(adapter: HarnessAdapter, payload: Payload, host: Host): Hook[] {
  const { env, served } = host;
  const events = adapter.readEvents(payload);
  const harness = events.length > 0 ? harnessOf(adapter, host) : undefined;
  return events.map((event) => ({
    adapter,
    event,
    host,
    env,
    cwd: event.cwd ?? served?.cwd ?? currentFolder(),
    harness,
  }));
}

export function isLastOfTurn(moment: HookEvent['moment']): moment is 'turn_end' | 'interrupt' | 'failure' | 'end' {
  return moment === 'turn_end' || moment === 'interrupt' || moment === 'failure' || moment === 'end';
}

export function isHeadless({ adapter, event, env, harness }: Hook): boolean {
  return event.isHeadless ?? adapter.isHeadless(env, harness);
}

export function staysOut(hook: Hook): boolean {
  return isLeftAlone(readSettings(locateHome(hook.env)), hook, () => isHeadless(hook));
}

/** A checkout keeps its project once a conversation joins from it, and its `off` once it has been switched off. */
export function rememberFolder(hook: Hook): void {
  const { event, env, cwd } = hook;
  if (cwd === undefined || event.moment === 'edit' || event.moment === 'shell') return;
  if (!staysOut(hook) || choiceFor(readSettings(locateHome(env)), cwd, env) === 'off') rememberProject(cwd, env);
}

function readInput(input: HookProcess['input']): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    input.on('error', reject).on('end', () => resolve(Buffer.concat(chunks)));
    input.on('data', (chunk: Buffer) => {
      if ((size += chunk.length) <= MAX_INPUT_BYTES) chunks.push(chunk);
      else
        reject(new BusError('invalid_input', `The hook's input is over ${MAX_INPUT_BYTES} bytes, so it was skipped.`));
    });
  });
}

export function parsePayload(bytes: Buffer): Payload {
  try {
    const payload: unknown = parseJson(bytes.toString().trim(), { maxValues: MAX_VALUES });
    if (typeof payload === 'object' && payload !== null) return payload as Payload;
  } catch (error) {
    if (error instanceof RangeError)
      throw new BusError('invalid_input', `The hook's input was skipped, as ${error.message}.`);
    // Named below, without echoing what may be a prompt.
  }
  throw new BusError(
    'invalid_input',
    "The hook's input is not a JSON object. A coding agent runs this command; see: crewline setup --help",
  );
}
