import { BusError } from '@crewline/protocol/wire';
import type { Endpoint, RemoteEndpoint } from './endpoint.ts';
import { NOT_TLS, UNTRUSTED } from './transport.ts';

/** Says what a socket's error means for this endpoint. */
export function explainSocketError(
  endpoint: Endpoint,
  cause: Error & { code?: string },
  sandboxAdvice?: () => string | undefined,
): BusError {
  const { home } = endpoint;
  const where = home ? home.socket : endpoint.address;
  const fail = (code: BusError['code'], message: string): BusError =>
    new BusError(code, message, { where, cause: cause.code }, { cause });

  if (cause.code === 'EPERM' || cause.code === 'EACCES') {
    const advice = home && sandboxAdvice?.();
    const suspects = cause.code === 'EPERM' || !home ? 'A sandbox' : "A sandbox, or the home's permissions,";
    return fail(
      'sandbox_denied',
      `${suspects} refused the connection to ${where} (${cause.code}). ${advice ?? "Use Crewline's MCP tools, which run outside the sandbox, or allow that socket."}`,
    );
  }
  const isSilent = cause.code === 'ETIMEDOUT';
  if (!home) return fail(isSilent ? 'daemon_unresponsive' : 'daemon_unreachable', remoteOutage(endpoint, cause));
  if (isSilent) {
    return fail(
      'daemon_unresponsive',
      `The daemon at ${where} does not answer. It may be frozen: look at its log, and end its process.`,
    );
  }
  if (['ENOENT', 'ENOTDIR', 'ENOTSOCK', 'ECONNREFUSED'].includes(cause.code ?? '')) {
    return fail('daemon_not_running', `No daemon is listening at ${where}. Start one with: crewline daemon start`);
  }
  return fail(
    'daemon_unreachable',
    `The daemon at ${where} cannot be reached (${cause.message}). Look at ${home.log}.`,
  );
}

function remoteOutage(
  { address, url, chosenBy }: RemoteEndpoint,
  { code, message }: Error & { code?: string },
): string {
  if (code === UNTRUSTED)
    return `The certificate of the bus at ${address} is not trusted (${message.trim()}). Tell its operator, or if a private CA signed it, run: crewline login ${address} --ca FILE`;

  const isPlainServer = code === NOT_TLS;
  // Where a name has several addresses, the error that gathers their failures has no message.
  const cause = isPlainServer ? 'it does not speak TLS' : message.trim() || code;
  const scheme = code === 'ECONNRESET' && url.protocol === 'http:' ? ' If it serves TLS, it needs https://.' : '';
  const nextStep = {
    program: 'Check the address, and that its daemon runs.',
    variable: 'Check CREWLINE_URL, and that its daemon runs.',
    login: `Check your network, and ask its operator whether it runs. To go back to the local bus, run: crewline logout ${address}`,
  }[chosenBy];
  return `The bus at ${address} cannot be reached (${cause ?? ''}).${scheme} ${nextStep}`;
}
