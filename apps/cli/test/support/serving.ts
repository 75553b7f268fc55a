import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';

/** A daemon in the foreground that also serves TCP on a free port of loopback. */
export async function serveTcp(world, args = [], options = {}) {
  const daemon = world.start(['daemon', 'run', '--json', '--listen', '127.0.0.1:0', ...args], options);
  const { url } = JSON.parse(await daemon.printed(/\n/));
  return { ...daemon, url, call: (method, path, more) => callOverTcp(method, url + path, more) };
}

export async function callOverTcp(method, url, { token, headers, body, ca } = {}) {
  const request = (url.startsWith('https') ? https : http).request(url, {
    method,
    ca,
    agent: false,
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
  });
  request.end(body && JSON.stringify(body));
  const [response] = await once(request, 'response');
  const text = async () => Buffer.concat(await response.toArray()).toString();
  return { status: response.statusCode, response, text, json: async () => JSON.parse(await text()) };
}
