import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { Redis } from 'ioredis';
import { BODY } from '../testbed.ts';

interface Streams {
  /** Each has a connection and a stream of its own. */
  appenders: (() => Promise<unknown>)[];
  stop: () => Promise<void>;
}

/** A Redis that answers only once an append is on disk, on a unix socket and on the same disk as the bus. */
export async function startRedis(folder: string, clients: number): Promise<Streams> {
  const socket = path.join(folder, 'redis.sock');
  const settings = { port: '0', unixsocket: socket, dir: folder, appendonly: 'yes', appendfsync: 'always', save: '' };
  const server = spawn(
    'redis-server',
    Object.entries(settings).flatMap(([name, value]) => [`--${name}`, value]),
  );
  await new Promise<void>((resolve, reject) => {
    server.stdout.on('data', (text: Buffer) => /ready to accept/i.test(text.toString()) && resolve());
    server.once('error', () => reject(new Error('This needs Redis. Run: apt-get install redis-server')));
    server.once('exit', () => reject(new Error('redis-server ended before it was ready')));
  });
  const connections = Array.from({ length: clients }, () => new Redis(socket));
  return {
    appenders: connections.map((redis, index) => () => redis.xadd(`inbox-${index}`, '*', 'body', BODY)),
    async stop() {
      for (const redis of connections) redis.disconnect();
      server.kill();
      await once(server, 'exit');
    },
  };
}
