import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { onTestFinished } from 'vitest';
import { preloading } from '../support/world.ts';

const STANDBY = path.join(import.meta.dirname, 'standby.cjs');

/** One daemon after another on a home, each booted while the last still runs. */
export function daemonsInTurn(world, plant?: string) {
  const env = { NODE_OPTIONS: preloading(STANDBY), PLANT: plant };
  const boot = () => world.start(['daemon', 'run', '--json'], { env });
  let standby = boot();
  let serving;

  // Opening a named pipe blocks until somebody has it open to write, which is so while a daemon serves.
  const gate = path.join(world.root, 'gate');
  execFileSync('mkfifo', [gate]);
  let opened: number | undefined;
  const openGate = () => (opened ??= fs.openSync(gate, 'r+'));
  function closeGate() {
    if (opened !== undefined) fs.closeSync(opened);
    opened = undefined;
  }
  onTestFinished(() => void openGate());

  return {
    /** What a client runs to start a daemon. It waits for the next one, so that sixteen do not boot at each kill. */
    forClients: { command: ['/bin/sh', '-c', ': < "$0"; echo {}', gate], version: '0.0.0' },
    async startNext({ isLast }: { isLast: boolean }) {
      serving = standby;
      serving.child.stdin.write('\n');
      if (!isLast) standby = boot();
      await serving.printed(/"running":true/);
      openGate();
    },
    /** Either now, or between its next commit of a send and the answers, which chance alone seldom hits. */
    async kill(when: 'now' | 'at a commit') {
      closeGate();
      serving.child.kill(when === 'now' ? 'SIGKILL' : 'SIGUSR2');
      const { signal, stderr } = await serving.done;
      if (signal !== 'SIGKILL') throw new Error(`The daemon ended by itself: ${stderr}`);
    },
  };
}
