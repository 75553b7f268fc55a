import net from 'node:net';
import type { Environment } from '@crewline/home';
import type { WakeRoute } from '../adapter.ts';

const TIMEOUT_MS = 5000;

export function wakeRoute(env: Environment): WakeRoute | undefined {
  const {
    CLAUDE_CODE_ENTRYPOINT: entry,
    CLAUDE_CODE_MESSAGING_SOCKET: socket,
    CLAUDE_CODE_MESSAGING_TOKEN: token,
  } = env;
  // Outside the terminal interface Claude waits for background hooks before it exits, and its socket is untried.
  if (entry !== 'cli') return undefined;
  return socket && token
    ? { by: 'sentinel', send: ({ notice }) => post(socket, token, notice) }
    : { by: 'waiter', exitCode: 2 };
}

/** Claude answers nothing here. Only the hook of the turn that follows shows that it was taken. */
function post(path: string, token: string, content: string): Promise<void> {
  const lines = [
    { type: 'auth', token },
    { type: 'user', message: { role: 'user', content } },
  ];
  return new Promise((resolve, reject) => {
    const socket = net.connect(path).setTimeout(TIMEOUT_MS, () => socket.destroy(new Error('it does not answer')));
    socket.on('error', (error: NodeJS.ErrnoException) =>
      reject(new Error(`Claude Code's socket failed: ${error.code ?? error.message}`)),
    );
    socket.resume().end(lines.map((line) => `${JSON.stringify(line)}\n`).join(''), resolve);
  });
}
