import net from 'node:net';
import type { Environment } from '@crewline/home';
import type { WakeRoute } from '../adapter.ts';

const TIMEOUT_MS = 5000;

/** Qwen Code has this socket only in its terminal interface, and unless `agents.crossSessionMessaging` is off. */
export function wakeRoute(env: Environment): WakeRoute | undefined {
  const { QWEN_CODE_MESSAGING_SOCKET: socket, QWEN_CODE_MESSAGING_TOKEN: token } = env;
  return socket && token ? { by: 'sentinel', send: ({ notice }) => post(socket, token, notice) } : undefined;
}

/** It answers nothing here. Only a hook of the turn that follows shows that the message was taken. */
function post(file: string, token: string, content: string): Promise<void> {
  const lines = [
    { type: 'auth', token },
    { type: 'user', msgId: globalThis.crypto.randomUUID(), priority: 'next', message: { role: 'user', content } },
  ].map((line) => `${JSON.stringify({ msgV: 1, ...line })}\n`);
  return new Promise((resolve, reject) => {
    const socket = net.connect(file).setTimeout(TIMEOUT_MS, () => socket.destroy(new Error('it does not answer')));
    socket.on('error', ({ code, message }: NodeJS.ErrnoException) =>
      reject(new Error(`Qwen Code's socket failed: ${code ?? message}`)),
    );
    socket.resume().end(lines.join(''), resolve);
  });
}
