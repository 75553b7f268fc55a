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
  /** Aborting it kills the server, which may be past asking. */
  signal?: AbortSignal;
  /** Takes the server's stderr, which otherwise goes to this process's. */
  onStderr?: (text: string) => void;
}

export async function connectScriptedAgent({
  command: [command, ...args],
  env,
  cwd,
  signal,
  onStderr,
}: ServerCommand): Promise<ScriptedAgent> {
  const client = new Client({ name: 'crewline-scripted-agent', version: '1' });
  const transport = new StdioClientTransport({ command, args, env, cwd, stderr: onStderr ? 'pipe' : 'inherit' });
  transport.stderr?.on('data', (bytes: Buffer) => onStderr?.(bytes.toString()));
  signal?.addEventListener('abort', () => kill(transport.pid));
  await client.connect(transport);
  return {
    async call(name, input = {}) {
      const { content, isError = false } = await client.callTool({ name, arguments: input });
      return { text: content.map((part) => (part.type === 'text' ? part.text : '')).join(''), isError };
    },
    close: () => client.close(),
  };
}

function kill(pid: number | null): void {
  try {
    if (pid !== null) process.kill(pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}
