import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { residentMegabytes } from '../processes.ts';
import { BODY, CREWLINE, type Row, type Testbed } from '../testbed.ts';

const CALLS = 50;

/** After a conversation's worth of calls. */
export async function measureMcp({ env, home, clientAs }: Testbed): Promise<Row[]> {
  await clientAs('peer');
  const server = spawn(process.execPath, [CREWLINE, 'mcp'], { env, cwd: home });
  const answers = createInterface(server.stdout);
  let id = 0;
  async function ask(method: string, params: object): Promise<void> {
    server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
    const [answer] = (await once(answers, 'line')) as [string];
    if (/"error":\{|"isError":true/.test(answer)) throw new Error(`${method} failed: ${answer}`);
  }
  try {
    await ask('initialize', {
      protocolVersion: '2025-06-18',
      capabilities: {},
      clientInfo: { name: 'bench', version: '1' },
    });
    await ask('tools/list', {});
    for (let call = 0; call < CALLS; call++) {
      await ask('tools/call', { name: 'send', arguments: { to: ['peer'], body: BODY } });
      await ask('tools/call', { name: 'inbox', arguments: {} });
    }
    return [{ work: "One MCP server's memory", result: `${residentMegabytes(server.pid ?? 0)} MB` }];
  } finally {
    server.stdin.end();
    await once(server, 'exit');
  }
}
