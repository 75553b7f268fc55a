import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { createWorld, CREWLINE } from '../../support/world.ts';
import { DEADLINE_MS } from './sandbox.ts';

export const MIB = 1024 * 1024;

/** Buffers lie outside the heap, so the system caps the process's data as well. */
const CAPS = { heapMib: 256, dataMib: 1024 };

/** A world whose commands, and the daemon that they start, die if they take too much memory or never end. */
export function cappedWorld() {
  const world = createWorld();
  const script = `ulimit -c 0 && ulimit -d ${CAPS.dataMib * 1024} && exec "$0" "$@"`;

  /** `endless` is written to standard input again and again, for as long as the command lives. */
  function run(args, { endless, env, ...options } = {}) {
    const { child, done } = world.launch('sh', ['-c', script, CREWLINE, ...args], {
      ...options,
      env: { NODE_OPTIONS: `--max-old-space-size=${CAPS.heapMib}`, ...env },
      timeout: DEADLINE_MS,
      killSignal: 'SIGKILL',
    });
    if (endless) pour(child.stdin, endless);
    return done;
  }

  return {
    ...world,
    run,
    /** The exit code and the error of a command that must fail in good order. */
    async failure(args, options) {
      const { code, signal, stdout, stderr } = await run(['--json', ...args], options);
      expect({ signal, stderr }, args.join(' ').slice(0, 200)).toEqual({ signal: null, stderr: '' });
      return { exit: code, ...JSON.parse(stdout).error };
    },
    /** Makes a file of this content, or has a function make it. */
    put(file, content) {
      const target = path.resolve(world.project, file);
      fs.mkdirSync(path.dirname(target), { recursive: true, mode: 0o700 });
      fs.rmSync(target, { force: true });
      if (typeof content === 'function') content(target);
      else fs.writeFileSync(target, content);
      return target;
    },
  };
}

/** Writes until the other end closes. */
export function pour(stream, piece) {
  const block = Buffer.from(piece.repeat(Math.ceil(65_536 / piece.length)));
  const write = () => stream.write(block, (error) => error || setImmediate(write));
  stream.on('error', () => undefined);
  write();
}
