// Plays one conversation of a harness: it starts the MCP server, and runs the hook's command line as set-up wrote it.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as delay } from 'node:timers/promises';
import { residentMegabytes } from './processes.ts';
import { median, takingTurns } from './statistics.ts';
import { BODY, type Row } from './testbed.ts';

const CALLS = 50;
const RUNS = 100;
const SETTLE_MS = 3000;

const [harness = '', crewline = ''] = process.argv.slice(2);
const home = process.cwd();
const launcher = path.join(home, 'bin/crewline');
const { client, afterTool, variables } = {
  claude: {
    client: 'claude-code',
    afterTool: 'PostToolUse',
    variables: {
      CLAUDE_PID: String(process.pid),
      CLAUDE_CODE_SESSION_ID: 'bench',
      CLAUDE_CODE_ENTRYPOINT: 'cli',
    },
  },
  codex: { client: 'codex-mcp-client', afterTool: 'PostToolUse', variables: {} },
  gemini: { client: 'gemini-cli-mcp-client', afterTool: 'AfterTool', variables: {} },
}[harness as 'claude'];
const env = { HOME: home, CREWLINE_HOME: home, ...variables };

function hook(event: string, program = `'${launcher}'`): string {
  const tool = { tool_name: 'Read', tool_input: { file_path: 'a.ts' }, tool_response: BODY.repeat(10) };
  const input = JSON.stringify({ session_id: 'bench', cwd: home, hook_event_name: event, ...tool });
  return execFileSync('/bin/sh', ['-c', `${program} hook ${harness}`], { env, input, encoding: 'utf8' });
}

function quietHook(program?: string): void {
  if (hook(afterTool, program) !== '') throw new Error('The hook had something to say');
}

/** All that has this home, but for the daemon and this process. */
function ownProcesses(): number[] {
  const read = (pid: string, name: string): string => {
    try {
      return fs.readFileSync(`/proc/${pid}/${name}`, 'utf8');
    } catch {
      return '';
    }
  };
  return fs
    .readdirSync('/proc')
    .filter(
      (pid) => read(pid, 'environ').includes(`CREWLINE_HOME=${home}\0`) && !read(pid, 'cmdline').includes('daemon'),
    )
    .map(Number)
    .filter((pid) => pid > 0 && pid !== process.pid);
}

execFileSync(process.execPath, [crewline, 'setup', harness, '--yes', '--json'], {
  env: { HOME: home, CREWLINE_HOME: home },
});
const server = spawn(launcher, ['mcp'], { env });
const answers = createInterface(server.stdout);
let id = 0;
async function ask(method: string, params: object): Promise<void> {
  server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params })}\n`);
  const [answer] = (await once(answers, 'line')) as [string];
  if (/"error":\{|"isError":true/.test(answer)) throw new Error(`${method} failed: ${answer}`);
}

const initialized = ask('initialize', {
  protocolVersion: '2025-06-18',
  capabilities: {},
  clientInfo: { name: client, version: '1' },
});
hook('SessionStart');
await initialized;
await ask('tools/list', {});
await delay(SETTLE_MS);
for (let call = 0; call < CALLS; call++) {
  const _meta = { sessionId: 'bench' };
  await ask('tools/call', { name: 'send', arguments: { to: ['peer'], body: BODY }, _meta });
  await ask('tools/call', { name: 'inbox', arguments: {}, _meta });
}

const times = await takingTurns(RUNS, {
  floor: () => execFileSync(process.execPath, ['-e', '0'], { env }),
  installed: () => quietHook(),
  inNode: () => quietHook(`'${process.execPath}' '${crewline}'`),
});
hook(harness === 'gemini' ? 'AfterAgent' : 'Stop');
if (harness === 'claude') {
  const waiter = spawn(launcher, ['hook', harness, '--wait'], { env });
  waiter.stdin.end(JSON.stringify({ session_id: 'bench', cwd: home, hook_event_name: 'Stop' }));
}
await delay(SETTLE_MS);

const timeOf = (samples: number[]): string =>
  `${median(samples).toFixed(1)} ms  (${(median(samples) / median(times.floor)).toFixed(2)} × node -e 0)`;
const pids = ownProcesses();
const rows: Row[] = [
  { work: `A hook with nothing to say, on ${harness}`, result: timeOf(times.installed) },
  { work: '  The same where it has to start Node', result: timeOf(times.inNode) },
  {
    work: '  Its processes, once it is idle',
    result: `${pids.length}, with ${pids.reduce((sum, pid) => sum + residentMegabytes(pid), 0)} MB`,
  },
];
process.send?.(rows, () => process.exit());
