import { fork } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { build } from 'esbuild';

const HEAP_MIB = 512;

/** Far above what any input takes on a busy machine: it tells a hang from an answer, and measures nothing. */
export const DEADLINE_MS = 60_000;

/** Runs a module's parsers in a process of its own, whose hang or death is an outcome like any other. */
export async function createSandbox(parsersFile) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'cl-fuzz-'));
  const program = path.join(folder, 'parsers.cjs');
  await build({
    stdin: {
      contents: `import { serve } from './serve.ts'; import { parsers } from ${JSON.stringify(parsersFile)}; serve(parsers);`,
      resolveDir: import.meta.dirname,
    },
    outfile: program,
    bundle: true,
    platform: 'node',
    conditions: ['@crewline/source'],
    logLevel: 'error',
  });

  let running;
  function start(heapMib) {
    const child = fork(program, {
      cwd: folder,
      env: { HOME: folder },
      execArgv: [`--max-old-space-size=${heapMib}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    const state = { child, stderr: '', closed: once(child, 'close'), ready: once(child, 'message') };
    child.stderr.on('data', (text) => (state.stderr += text));
    return state;
  }
  async function stop() {
    running?.child.kill('SIGKILL');
    await running?.closed;
    running = undefined;
  }

  return {
    /** Gives `{outcome, detail}`, where the outcome is value, refusal, crash or hang. */
    async parse(name, input, { deadlineMs = DEADLINE_MS, heapMib = HEAP_MIB } = {}) {
      const state = (running ??= start(heapMib));
      await Promise.race([state.ready, state.closed]);
      let timer, onClose;
      const result = await new Promise((resolve) => {
        timer = setTimeout(resolve, deadlineMs, { outcome: 'hang', detail: `no answer in ${deadlineMs} ms` });
        onClose = () => resolve({ outcome: 'crash', detail: state.stderr.slice(0, 2000) });
        state.child.once('close', onClose).once('message', resolve);
        state.child.send({ name, input }, (error) => error && onClose());
      });
      clearTimeout(timer);
      state.child.off('close', onClose);
      if (result.outcome === 'hang' || result.outcome === 'crash') await stop();
      return result;
    },
    async close() {
      await stop();
      fs.rmSync(folder, { recursive: true, force: true });
    },
  };
}
