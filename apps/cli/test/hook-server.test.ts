import fs from 'node:fs';
import path from 'node:path';
import { isProcessAlive } from '@crewline/harness';
import { describe, expect, onTestFinished, test } from 'vitest';
import { agentsOf, openConversation } from './support/harnesses.ts';
import { worldWith } from './support/world.ts';

const PATIENTLY = { timeout: 30_000 };
const EDIT = { tool_name: 'Write', tool_input: { file_path: 'a.ts' } };

/** A conversation whose first hook has started the process that answers the others. ada has reserved a.ts. */
async function served(options) {
  const world = await worldWith('ada');
  await world.json(['reserve', 'a.ts', '--as', 'ada']);
  const claude = await openConversation(world, 'claude', options);
  const folder = path.join(world.home, 'hooks/servers', String(claude.harness.pid));
  function server() {
    const [pid, , kind] = fs.readFileSync(path.join(folder, 'server'), 'utf8').split(' ');
    return { pid: Number(pid), kind };
  }
  await expect.poll(() => fs.existsSync(path.join(folder, 'server')), PATIENTLY).toBe(true);
  const launcher = path.join(world.root, 'launcher');
  const editLauncher = (from, to) => fs.writeFileSync(launcher, fs.readFileSync(launcher, 'utf8').replace(from, to));
  return {
    world,
    claude,
    folder,
    server,
    editLauncher,
    /** From here on, a hook that starts Node says so. */
    forbidNode: () => editLauncher(/^node=.*/m, 'node=/bin/echo'),
    isDenied: async () => (await claude.rawHook('edit', EDIT)).stdout.includes('"deny"'),
    toldUser: async () => JSON.parse((await claude.rawHook('tool')).stdout || '{}').systemMessage,
  };
}

describe('a running process', () => {
  test('answers hooks without Node, many at once, and leaves no input on the disk', async () => {
    const { world, claude, folder, forbidNode, isDenied } = await served();
    forbidNode();
    const odd = { tool_response: `'"%s\\0 $(touch pwned) \u0000 é\n`.repeat(2000) };
    expect(await Promise.all([1, 2, 3, 4].map(() => claude.hook('tool', odd)))).toEqual(Array(4).fill(undefined));
    expect(await Promise.all([isDenied(), isDenied()])).toEqual([true, true]);
    const { id } = await world.send('ada', { to: [claude.name], priority: 'urgent' });
    expect(await claude.hook('tool')).toContain('1 urgent message from ada');
    expect((await world.bus.receipts({ id })).deliveries[0].state).toBe('notified');
    await expect.poll(() => fs.readdirSync(folder)).toEqual(['server']);
  });

  test('leaves a start, a long input and a broken one to Node', async () => {
    const { claude, forbidNode } = await served();
    forbidNode();
    for (const [moment, fields] of [
      ['start'],
      ['tool', { tool_response: 'x'.repeat(2_000_000) }],
      ['tool', { session_id: 7 }],
    ])
      expect((await claude.rawHook(moment, fields)).stdout).toMatch(/crewline.cjs hook claude\n$/);
  });

  test('is the MCP server while there is one, which has no tool for it, and whose end costs no presence', async () => {
    const { world, claude, server, forbidNode, isDenied } = await served();
    const first = server();
    const { position } = await world.bus.journal({});
    const mcp = await claude.mcp();
    await expect.poll(() => isProcessAlive(first.pid), PATIENTLY).toBe(false);
    expect(server().kind).toBe('mcp');
    await expect(mcp.client.callTool({ name: 'hook', arguments: {} })).rejects.toThrow('not found');
    forbidNode();
    expect(await isDenied()).toBe(true);

    await mcp.client.close();
    await expect.poll(() => server().kind, PATIENTLY).toBe('own');
    expect(await isDenied()).toBe(true);
    await expect
      .poll(async () => (await agentsOf(world)).find(({ alias }) => alias === claude.name).presence)
      .toBe('online');
    claude.harness.kill();
    await world.event({ alias: claude.name, presence: 'away' }, position);
  });
});

describe('the guards still decide, and the person is told once, if that process', () => {
  test('is killed, and the next hook starts another', async () => {
    const { claude, server, isDenied, toldUser } = await served();
    const { pid } = server();
    process.kill(pid, 'SIGKILL');
    await expect.poll(() => isProcessAlive(pid), PATIENTLY).toBe(false);
    expect(await isDenied()).toBe(true);
    expect(await toldUser()).toContain(`(pid ${pid}) has ended`);
    expect(await claude.hook('tool')).toBeUndefined();
    await expect.poll(() => server().pid, PATIENTLY).not.toBe(pid);
  });

  test('is frozen, and it carries out nothing stale when it thaws', async () => {
    const { world, claude, folder, server, isDenied, toldUser } = await served();
    const { pid } = server();
    process.kill(pid, 'SIGSTOP');
    onTestFinished(() => void process.kill(pid, 'SIGCONT'));
    const registration = path.join(folder, 'server');
    fs.writeFileSync(registration, fs.readFileSync(registration, 'utf8').replace(' 30 ', ' 0.1 '));
    expect(await isDenied()).toBe(true);
    expect(await toldUser()).toContain('did not answer in time');
    expect(await claude.hook('stop')).toBeUndefined();

    process.kill(pid, 'SIGCONT');
    await expect.poll(() => fs.existsSync(registration), PATIENTLY).toBe(true);
    expect(await isDenied()).toBe(true);
    expect((await agentsOf(world)).find(({ alias }) => alias === claude.name).activity).toBe('idle');
  });

  test('is of another version', async () => {
    const { world, editLauncher, isDenied, toldUser } = await served();
    const launcher = fs.readFileSync(path.join(world.root, 'launcher'), 'utf8');
    const copy = path.join(world.root, 'upgraded');
    fs.cpSync(path.dirname(/^script='?([^'\n]+)/m.exec(launcher)[1]), copy, {
      recursive: true,
      filter: (file) => !/\.node$|\/web$/.test(file),
    });
    editLauncher(/^script=.*/m, `script=${copy}/crewline.cjs`);
    expect(await isDenied()).toBe(true);
    expect([await toldUser(), await toldUser()]).toEqual([expect.stringContaining('another version'), undefined]);
  });
});

test("Claude's background hook waits without Node, and in Node once that process has ended", async () => {
  const { world, claude, server, forbidNode } = await served();
  async function wait() {
    const { position } = await world.bus.journal({});
    const exited = claude.waiter();
    await world.event({ type: 'agent.listening', detail: 'waker' }, position);
    return { exited };
  }
  forbidNode();
  const [retired, woken] = [await wait(), await wait()];
  expect(await retired.exited).toEqual({ code: 0, stdout: '', stderr: '' });
  await world.send('ada', { to: [claude.name] });
  expect(await woken.exited).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('from ada') });

  const { exited } = await wait();
  process.kill(server().pid, 'SIGTERM');
  expect((await exited).stdout).toContain('hook claude --wait');
});
