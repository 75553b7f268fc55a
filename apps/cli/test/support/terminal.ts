import { CREWLINE } from './world.ts';

/** Runs a command on a real pseudo-terminal, through util-linux's script. */
export function onTerminal({ launch }, command, { columns = 100, env } = {}) {
  const script = `stty cols ${columns} rows 40; exec "$CREWLINE" ${command}`;
  return launch('script', ['-qefc', script, '/dev/null'], {
    env: { CREWLINE, SHELL: '/bin/sh', TERM: 'xterm-256color', ...env },
  });
}
