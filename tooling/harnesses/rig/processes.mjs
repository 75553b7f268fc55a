import fs from 'node:fs';

/**
 * The live processes that have this HOME. Parentage would miss Codex's app-server and the daemon, which detach
 * themselves; and in our PID namespace no process can be anyone else's.
 */
export function processesOf(home) {
  return fs
    .readdirSync('/proc')
    .filter((name) => /^\d+$/.test(name))
    .flatMap((pid) => {
      const read = (file) => fs.readFileSync(`/proc/${pid}/${file}`, 'utf8').split('\0');
      try {
        const environment = read('environ');
        const task = environment.find((entry) => entry.startsWith('CREWLINE_TASK='))?.split('=')[1];
        return environment.includes(`HOME=${home}`)
          ? [{ pid: Number(pid), command: read('cmdline').join(' ').trim(), task }]
          : [];
      } catch {
        // It ended while we looked.
        return [];
      }
    });
}

export function kill(pid, signal = 'SIGKILL') {
  try {
    process.kill(pid, signal);
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}
