import fs from 'node:fs';
import path from 'node:path';
import { processWithKey, readProcess } from '@crewline/harness';
import { expect, onTestFinished, vi } from 'vitest';
import { createWorld } from './world.ts';

/** Notes its pid, and that of a child in a process group of its own. */
const PREAMBLE = `perl -e 'setpgrp; exec "sleep", 600' & echo $$ $! >> "$HOME/pids"`;

export const IDLE = 'exec sleep 600';

/** A world whose folder has a roster. The first member is the entry, and calls the others. Each runs a shell script. */
export function worldWithCrew(scripts, { manifests = {} } = {}) {
  const world = createWorld();
  const write = (file, text) => {
    fs.mkdirSync(path.dirname(path.join(world.project, file)), { recursive: true });
    fs.writeFileSync(path.join(world.project, file), text);
  };
  const [entry, ...others] = Object.keys(scripts);
  const members = [entry, ...others].map((name) => ({ name, capsule: name, version: '1', entry: name === entry }));
  const reachability = others.length > 0 ? [{ from: entry, to: others }] : [];
  write('roster.yaml', JSON.stringify({ roster_version: 1, members, reachability }));
  for (const [name, script] of Object.entries(scripts)) {
    const serving = { exports: { peer_tasks: { accept: true } }, network: { authentication: { scheme: 'bearer' } } };
    const manifest = { name, version: '1', ...serving, crewline: { command: ['sh', 'main.sh'] }, ...manifests[name] };
    write(`capsules/${name}/murmur.yaml`, JSON.stringify(manifest));
    write(`capsules/${name}/main.sh`, `${PREAMBLE}\n${script}\n`);
  }

  // Registered later than the world's own clean-up, and so run before it.
  onTestFinished(async () => {
    if ((await world.bus.daemon.status()).running) await world.run(['down', '--all']);
  });
  const pidFile = path.join(world.root, 'pids');
  return {
    ...world,
    write,
    hasRun: () => fs.existsSync(pidFile),
    /** No process of any member is left, and none is online. A signal takes a moment to arrive. */
    async expectNothingLeft() {
      const pids = fs.readFileSync(pidFile, 'utf8').trim().split(/\s+/).map(Number);
      const keys = pids.flatMap((pid) => readProcess(pid)?.key ?? []);
      await vi.waitFor(() => expect(keys.filter(processWithKey)).toEqual([]), 10_000);
      expect((await world.bus.agents({})).agents.filter(({ crew }) => crew)).toEqual([]);
    },
  };
}
