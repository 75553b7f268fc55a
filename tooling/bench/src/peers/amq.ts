import { execFileSync, spawnSync } from 'node:child_process';
import path from 'node:path';
import { BODY } from '../testbed.ts';

/** One whole `amq send`, if `amq` is on the PATH. */
export function amqSender(home: string): (() => unknown) | undefined {
  const options = { env: { HOME: home, PATH: process.env.PATH, AMQ_NO_UPDATE_CHECK: '1' }, stdio: 'pipe' } as const;
  const root = ['--root', path.join(home, 'amq')];
  if (spawnSync('amq', ['init', ...root, '--agents', 'ada,bo'], options).error) return undefined;
  return () => execFileSync('amq', ['send', ...root, '--me', 'ada', '--to', 'bo', '--body', BODY], options);
}
