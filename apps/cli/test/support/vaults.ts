import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { onTestFinished, expect } from 'vitest';

export const note = (fields, body = '') =>
  `---\n${Object.entries(fields)
    .map(([key, value]) => `${key}: ${value}\n`)
    .join('')}---\n${body}`;

/** A vault's folder in the world, with these notes. */
export function folderOf(world, name, notes = {}) {
  const folder = path.join(world.root, name);
  const tasks = path.join(folder, 'tasks');
  const at = (file) => path.join(tasks, file);
  const read = (file) => fs.readFileSync(at(file), 'utf8');
  const save = (file, text) => fs.writeFileSync(at(file), text);
  fs.mkdirSync(tasks, { recursive: true });
  for (const [file, text] of Object.entries(notes)) save(file, text);

  return {
    folder,
    tasks,
    at,
    read,
    save,
    edit: (file, from, to) => save(file, read(file).replace(from, to)),
    /** The note's text, once it passes. */
    async shows(file, passes) {
      const isSo = typeof passes === 'function' ? passes : (text) => passes.test(text);
      const watcher = fs.watch(tasks);
      try {
        while (!fs.existsSync(at(file)) || !isSo(read(file))) await once(watcher, 'change');
        return read(file);
      } finally {
        watcher.close();
      }
    },
  };
}

/** The vault, once it passes. */
export async function vaultWhen(world, name, passes) {
  const look = async () => (await world.bus.vaults({})).vaults.find((vault) => vault.name === name);
  for (;;) {
    const { position } = await world.bus.journal({});
    const vault = await look();
    if (vault && passes(vault)) return vault;
    await world.event({}, position);
  }
}

/** The bus has no event for a write that a controller has confirmed, so this asks until none is left. */
export function vaultCaughtUp(world, name) {
  const look = async () => (await world.bus.vaults({})).vaults.find((vault) => vault.name === name);
  return expect.poll(look, { timeout: 30_000 }).toMatchObject({ state: 'running', backlog: 0 });
}

/** The world's bus on a loopback port, where a test can act just before a request arrives, or keep it from arriving. */
export async function interceptedBus(world) {
  let trap;
  const server = http.createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray());
    if (trap && body.includes(trap.text)) {
      const { act } = trap;
      trap = undefined;
      if ((await act()) === 'drop') return response.destroy();
    }
    const { method, url, headers } = request;
    const socketPath = path.join(world.home, 'daemon.sock');
    const onward = http.request({ socketPath, method, path: url, headers, agent: false }, (answer) =>
      answer.on('error', () => undefined).pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    onward.on('error', () => response.destroy()).end(body);
    response.on('close', () => response.writableFinished || onward.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return {
    env: { CREWLINE_URL: `http://127.0.0.1:${server.address().port}` },
    before: (text, act) => (trap = { text, act }),
  };
}
