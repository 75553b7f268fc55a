import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

/** A stand-in for a coding agent: a real MCP connection, with a script in place of a model. */
export interface ScriptedAgent {
  call(tool: string, input?: Record<string, unknown>): Promise<{ text: string; isError: boolean }>;
  close(): Promise<void>;
}

interface ServerCommand {
  command: readonly [program: string, ...args: string[]];
  env: Record<string, string>;
  cwd: string;
}

export async function connectScriptedAgent({
  command: [command, ...args],
  env,
  cwd,
}: ServerCommand): Promise<ScriptedAgent> {
  const client = new Client({ name: 'crewline-scripted-agent', version: '1' });
  await client.connect(new StdioClientTransport({ command, args, env, cwd }));
  return {
    async call(name, input = {}) {
      const { content, isError = false } = await client.callTool({ name, arguments: input });
      return { text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''), isError };
    },
    close: () => client.close(),
  };
}
