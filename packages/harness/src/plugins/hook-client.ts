// The part that all plugins share. It runs inside the harness, so it decides nothing and never throws.
import { spawn } from 'node:child_process';
import type { PromptAnswer } from '@crewline/protocol/wire';
import { WAKING_EXIT_CODE, type HarnessAdapter, type HookReply } from '../adapter.ts';
import { MARK } from '../hooks/mark.ts';
import type { PluginEvent } from './plugin-event.ts';

/** Set-up writes it at the top of the plugin. */
declare const LAUNCHER: string;

/** A hook gives up sooner by itself, so these only end one that is frozen. The git guard may need long. */
const TIMEOUT_MS = 10_000;
const SHELL_TIMEOUT_MS = 120_000;

const NODE_WARNING = /^\((node:\d+\)|Use `node).*/gm;

export const mcpCommand = (): [string, string] => [LAUNCHER, 'mcp'];

/** The event for a tool that is about to run, if a guard looks at that tool. */
export function eventBefore(
  tool: string,
  { editTools, shellTool }: Pick<HarnessAdapter, 'editTools' | 'shellTool'>,
): 'before_edit' | 'before_shell' | undefined {
  if (tool === shellTool) return 'before_shell';
  return editTools.split('|').includes(tool) ? 'before_edit' : undefined;
}

interface Outcome {
  code: number | null;
  stdout: string;
  stderr: string;
}

function run(args: string[], event: PluginEvent, signal: AbortSignal, pid: number): Promise<Outcome> {
  return new Promise<Outcome>((resolve, reject) => {
    const child = spawn(LAUNCHER, ['hook', ...args], {
      cwd: '/',
      signal,
      env: { ...process.env, CREWLINE_HARNESS_PID: String(pid) },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'] as const)
      child[name].setEncoding('utf8').on('data', (text: string) => (output[name] += text));
    child.on('error', reject).on('close', (code) => resolve({ code, ...output }));
    child.stdin.on('error', () => undefined).end(JSON.stringify(event));
  }).catch((error: unknown) => ({ code: null, stdout: '', stderr: String(error) }));
}

function printedBy({ stdout }: Outcome): object | undefined {
  try {
    return (JSON.parse(stdout) as object | null) ?? undefined;
  } catch {
    return undefined;
  }
}

function troubleIn({ code, stderr }: Outcome): string {
  const said = stderr.replace(NODE_WARNING, '').trim();
  if (said !== '' || code === 0) return said;
  return code === null ? 'It was killed.' : `It exited with ${code}.`;
}

/** Runs `crewline hook` for a harness. `tell` shows the person a text, and `pid` is the harness's process. */
export class HookClient {
  readonly #harness: string;
  readonly #tell: (text: string) => void;
  readonly #pid: number;
  #lastTrouble = '';

  constructor(harness: string, tell: (text: string) => void, pid = process.pid) {
    this.#pid = pid;
    this.#harness = harness;
    this.#tell = tell;
  }

  async report(event: PluginEvent): Promise<HookReply> {
    const isShell = event.hook_event_name === 'before_shell';
    const signal = AbortSignal.timeout(isShell ? SHELL_TIMEOUT_MS : TIMEOUT_MS);
    const outcome = await run([this.#harness, ...(isShell ? ['--shell'] : [])], event, signal, this.#pid);
    const reply: HookReply = printedBy(outcome) ?? {};
    if (reply.toUser !== undefined) this.#tell(reply.toUser);

    const trouble = troubleIn(outcome);
    if (trouble !== '' && trouble !== this.#lastTrouble)
      this.#tell(`Crewline's hook failed, so its guards and its mail may not work. ${trouble}`);
    this.#lastTrouble = trouble;
    return reply;
  }

  /** Gives the notice with which to wake the conversation, or nothing once a later wait has taken over. */
  async waitForMail(session: Omit<PluginEvent, 'hook_event_name'>, signal: AbortSignal): Promise<string | undefined> {
    const { code, stderr } = await run(
      [this.#harness, '--wait'],
      { ...session, hook_event_name: 'turn_end' },
      signal,
      this.#pid,
    );
    // A shell that fails exits with this code too, and each turn that it began would end in another.
    const start = stderr.indexOf(MARK);
    return code === WAKING_EXIT_CODE && start >= 0 && !signal.aborted ? stderr.slice(start).trim() : undefined;
  }

  /** Gives the person's answer to a prompt, if they give one from elsewhere. */
  async waitForAnswer(event: PluginEvent, signal: AbortSignal): Promise<PromptAnswer | undefined> {
    return printedBy(await run([this.#harness, '--answer'], event, signal, this.#pid)) as PromptAnswer | undefined;
  }
}

/** For a handler whose harness would take an error for a refusal, as when its API is not what we expect. */
export function neverThrowing<Args extends unknown[], Result>(
  handler: (...args: Args) => Result | Promise<Result>,
  tell: (text: string) => void,
): (...args: Args) => Promise<Result | undefined> {
  return async (...args) => {
    try {
      return await handler(...args);
    } catch (error) {
      tell(`Crewline's plugin failed: ${String(error)}. Run: crewline doctor`);
      return undefined;
    }
  };
}
