import { EventEmitter, once } from 'node:events';
import http from 'node:http';
import { onTestFinished } from 'vitest';

/** A webhook on loopback. A test may replace its `answer`, and `received(n)` awaits its nth request. */
export async function mockEndpoint(answer = (response) => response.end('ok')) {
  const arrivals = new EventEmitter();
  const endpoint = { requests: [], answer };
  const server = http.createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    endpoint.requests.push({ path: request.url, headers: request.headers, body });
    endpoint.answer(response, request);
    arrivals.emit('request');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const host = `127.0.0.1:${server.address().port}`;
  async function received(count) {
    while (endpoint.requests.length < count) await once(arrivals, 'request');
    return endpoint.requests[count - 1];
  }
  return Object.assign(endpoint, { host, url: `http://${host}`, received, close: () => server.close() });
}
