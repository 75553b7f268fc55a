import { exec } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import type { Client } from '@crewline/client';
import { shellQuote } from '@crewline/harness';
import { linesOf } from '@crewline/helpers';
import { connectScriptedAgent, makeScratchFolder, type ScriptedAgent } from '@crewline/mcp/scripted-agent';
import { ownCommand } from '../installation.ts';
import { styled, type Block } from '../output/view.ts';
import { clientFor } from '../program/session.ts';

export type Print = (...blocks: Block[]) => Promise<void>;

export interface Scene {
  title: string;
  /** A program without which it is left out. */
  needs?: string;
  play: (stage: Stage) => Promise<void>;
}

const GIT_CONFIG = '[user]\nname = The tour\nemail = tour@example.test\n';

/** A throw-away home with a real daemon, and scripted agents on real MCP connections. */
export class Stage {
  readonly print: Print;
  readonly operator: Client;
  readonly #root = makeScratchFolder();
  readonly project = path.join(this.#root, 'shop');
  readonly #programs = path.join(this.#root, 'bin');
  // Nothing of the real environment, so the tour never meets a real bus or takes itself for an agent.
  readonly #env = { HOME: this.#root, CREWLINE_HOME: path.join(this.#root, 'home') };
  readonly #agents = new Map<string, ScriptedAgent>();

  constructor(print: Print) {
    this.print = print;
    this.operator = clientFor(this.#env);
    for (const folder of [this.project, this.#programs]) fs.mkdirSync(folder);
    fs.writeFileSync(path.join(this.#root, '.gitconfig'), GIT_CONFIG);
    this.addProgram('crewline', `#!/bin/sh\nexec ${ownCommand().map(shellQuote).join(' ')} "$@"\n`);
  }

  /** It hides any real program of that name from the tour's commands. */
  addProgram(name: string, script: string): void {
    fs.writeFileSync(path.join(this.#programs, name), script, { mode: 0o700 });
  }

  /** Gives what a command line printed. The tour fails if the command does. */
  async run(line: string): Promise<string> {
    const PATH = [this.#programs, path.dirname(process.execPath), process.env.PATH].join(path.delimiter);
    return (await promisify(exec)(line, { env: { ...this.#env, PATH }, cwd: this.project })).stdout;
  }

  async type(line: string): Promise<string> {
    await this.print(['  $ ', styled('cyan', line)]);
    return this.run(line);
  }

  async connect(alias: string): Promise<void> {
    const env = { ...this.#env, CREWLINE_AGENT: alias };
    this.#agents.set(alias, await connectScriptedAgent({ command: ownCommand('mcp'), env, cwd: this.project }));
  }

  /** Prints a tool call and its result. The tour fails unless the result is the one that the scene is about. */
  async call(alias: string, tool: string, input: Record<string, unknown>, expected: RegExp): Promise<string> {
    await this.print(['  ', styled('bold', alias), ' calls ', styled('cyan', tool), ` ${JSON.stringify(input)}`]);
    const result = await this.#agents.get(alias)?.call(tool, input);
    const text = result?.text ?? '';
    const lines = linesOf(text).filter((line) => line !== '');
    await this.print(
      ...lines.map((line) => ['    ', styled('dim', `${alias} < `), styled(result?.isError ? 'red' : 'dim', line)]),
    );
    this.expect(expected.test(text), `${alias}'s ${tool} did not give ${String(expected)}`);
    return text;
  }

  expect(holds: boolean, fault: string): asserts holds {
    if (!holds) throw new Error(`in the tour, ${fault}`);
  }

  async strike(): Promise<void> {
    try {
      await Promise.all([...this.#agents.values()].map((agent) => agent.close()));
      await this.operator.daemon.stop();
    } finally {
      fs.rmSync(this.#root, { recursive: true, force: true });
    }
  }
}
