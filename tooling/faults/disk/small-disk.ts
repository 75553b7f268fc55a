import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createClient } from '@crewline/client';
import { whyNot } from '../support/why-not.ts';
import { createWorld, CREWLINE } from '../support/world.ts';

const isRoot = process.getuid() === 0;
const UNSHARE = ['--mount', ...(isRoot ? [] : ['--map-root-user'])];
const ENTER = ['--mount', ...(isRoot ? [] : ['--user', '--preserve-credentials'])];
const MOUNT = 'mount -t tmpfs -o size=16m,mode=700 tmpfs "$0"';

export const whyNoSmallDisk = () =>
  whyNot('unshare', [...UNSHARE, 'sh', '-c', `${MOUNT} && nsenter --target $$ --mount true`, os.tmpdir()]);

/** A world whose home is a small file system, in a mount namespace that ends with the test. */
export async function worldOnSmallDisk() {
  const world = createWorld();
  fs.mkdirSync(world.home);
  const keeper = world.launch('unshare', [...UNSHARE, 'sh', '-c', `${MOUNT} && echo mounted && read _`, world.home]);
  await keeper.printed(/mounted/);
  const homeFromHere = `/proc/${keeper.child.pid}/root${world.home}`;
  const ballast = path.join(homeFromHere, 'ballast');

  /** Runs a shell command where the disk is mounted. */
  const inside = (script: string) =>
    world.launch(
      'nsenter',
      ['--target', String(keeper.child.pid), ...ENTER, 'sh', '-c', `cd "$0" && exec ${script}`, world.project],
      {
        env: { CREWLINE },
      },
    );

  return {
    project: world.project,
    bus: createClient({ env: { CREWLINE_HOME: homeFromHere } }),
    crewline: (args: string) => inside(`"$CREWLINE" ${args}`),
    fill() {
      try {
        for (;;) fs.appendFileSync(ballast, Buffer.alloc(1 << 20));
      } catch (error) {
        if (error.code !== 'ENOSPC') throw error;
      }
    },
    makeRoom: () => fs.rmSync(ballast),
  };
}
