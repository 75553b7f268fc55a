import fs from 'node:fs';
import path from 'node:path';
import type { Client } from '@crewline/client';
import { linesOf } from '@crewline/helpers';
import { connectScriptedAgent, makeScratchFolder, type ScriptedAgent } from '@crewline/mcp/scripted-agent';
import { ownCommand } from '../installation.ts';
import { styled, type Block } from '../output/view.ts';
import { clientFor } from '../program/session.ts';

export type Print = (...blocks: Block[]) => Promise<void>;

/** A throw-away home with a real daemon, and scripted agents on real MCP connections. */
export class Stage {
  readonly print: Print;
  readonly operator: Client;
  readonly #root = makeScratchFolder();
  readonly #project = path.join(this.#root, 'shop');
  // Nothing of the real environment, so the tour never meets a real bus or takes itself for an agent.
  readonly #env = { HOME: this.#root, CREWLINE_HOME: path.join(this.#root, 'home') };
  readonly #agents = new Map<string, ScriptedAgent>();

  constructor(print: Print) {
    this.print = print;
    this.operator = clientFor(this.#env);
    fs.mkdirSync(this.#project);
  }

  async connect(alias: string): Promise<void> {
    const env = { ...this.#env, CREWLINE_AGENT: alias };
    this.#agents.set(alias, await connectScriptedAgent({ command: ownCommand('mcp'), env, cwd: this.#project }));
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
