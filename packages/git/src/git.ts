import type { Environment } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';

const DEFAULT_TIMEOUT_MS = 60_000;

/** Runs git in one folder. In a hook the environment names the index that is being committed, so it is passed on. */
export class Git {
  readonly #env: Environment;
  readonly #folder: string;
  readonly #timeoutMs: number;
  readonly #settings: string[];

  /** Each setting is `KEY=VALUE`, and outranks every config file. */
  constructor(env: Environment, folder = '.', timeoutMs = DEFAULT_TIMEOUT_MS, settings: string[] = []) {
    this.#timeoutMs = timeoutMs;
    this.#env = env;
    this.#folder = folder;
    this.#settings = settings;
  }

  in(folder: string): Git {
    return new Git(this.#env, folder, this.#timeoutMs, this.#settings);
  }

  /** What it printed, without the last line end. */
  run(...args: string[]): string {
    const { output, failure } = this.#spawn(args);
    if (failure === undefined) return output;
    throw new BusError('git_failed', `"git ${args.join(' ')}" failed (${failure}). Correct that, and run this again.`);
  }

  /** Undefined where git answers no. A git that cannot run or does not finish has given no answer, so that throws. */
  ask(...args: string[]): string | undefined {
    const { output, failure } = this.#spawn(args);
    return failure === undefined ? output : undefined;
  }

  /** The root of the worktree around the folder. */
  worktree(): string {
    const { output, failure } = this.#spawn(['rev-parse', '--show-toplevel']);
    if (failure === undefined) return output;
    throw new BusError('outside_project', `This is not a git worktree (${failure}). Run this inside one.`);
  }

  /** For output that is not text, and for an exit code that says more than yes or no. */
  exchange(args: string[], input?: string | Uint8Array): { status: number | null; stdout: Buffer; failure?: string } {
    // Loaded only here, so that a hook does not pay for it.
    const { spawnSync } = process.getBuiltinModule('node:child_process');
    const options = ['-C', this.#folder, ...this.#settings.flatMap((setting) => ['-c', setting])];
    const { error, status, stdout, stderr } = spawnSync('git', [...options, ...args], {
      env: this.#env,
      input,
      maxBuffer: Infinity,
      timeout: this.#timeoutMs,
    });
    if (error && 'code' in error && error.code === 'ETIMEDOUT') {
      throw new BusError(
        'git_failed',
        `"git ${args.join(' ')}" did not finish within ${this.#timeoutMs / 1000} s, and was stopped. Run it yourself to see what it waits for.`,
      );
    }
    if (error) throw new BusError('git_failed', `Cannot run git (${error.message}). Put it on the PATH.`);
    return { status, stdout, failure: status === 0 ? undefined : stderr.toString().trim().split('\n')[0] };
  }

  #spawn(args: string[]): { output: string; failure?: string } {
    const { stdout, failure } = this.exchange(args);
    return { output: stdout.toString().replace(/\n$/, ''), failure };
  }
}

/** Without the variables that point git at one repository, which may be another than the one that is meant. */
export function withoutGitVariables(env: Environment): Environment {
  const isForAll = (name: string): boolean =>
    !name.startsWith('GIT_') || /^GIT_(CONFIG_(GLOBAL|(NO)?SYSTEM)|SSH|SSL)/.test(name);
  return Object.fromEntries(Object.entries(env).filter(([name]) => isForAll(name)));
}
