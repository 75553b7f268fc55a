import { routes } from '@crewline/protocol/wire';
import { expect, test } from 'vitest';
import { worldWith } from './support/world.ts';

const as = (alias) => ({ 'Crewline-Agent': alias });

test('a send honours its key, and wakes a held inbox', async () => {
  const { http, event } = await worldWith('ada', 'bo');
  const held = http('GET', '/v1/inbox?limit=5&wait=30', { headers: as('bo') });
  await event({ type: 'agent.presence' });
  const post = (body) =>
    http('POST', '/v1/messages', { headers: { ...as('ada'), 'Idempotency-Key': 'k' }, body: { to: ['bo'], body } });

  const { message } = await (await post('hi')).json();
  expect(await (await held).json()).toMatchObject({ unread: 1, messages: [{ id: message.id, from: 'ada' }] });
  expect((await (await post('hi')).json()).message.id).toBe(message.id);
  expect((await post('other')).status).toBe(409);
  expect(await (await http('GET', '/v1/inbox?wait=0.05')).json()).toMatchObject({ alias: 'user', messages: [] });
});

test('every failure is one shape of JSON, and an unknown field is named', async () => {
  const { http, unread } = await worldWith('bo');
  const hi = { to: ['bo'], body: 'hi' };
  for (const [method, target, options, status, code, saying] of [
    ['POST', '/v1/messages', { body: { ...hi, subjet: 'x' } }, 400, 'invalid_input', '"subjet"'],
    ['POST', '/v1/messages', { body: { to: ['bo'], text: 'x' } }, 400, 'invalid_input', '"text"'],
    ['POST', '/v1/messages?kind=todo', { body: hi }, 400, 'invalid_input', '"kind"'],
    ['POST', '/v1/messages', { body: { ...hi, to: 'bo' } }, 400, 'invalid_input', '"to"'],
    ['POST', '/v1/messages', { body: '{"to":' }, 400, 'invalid_input', 'not JSON'],
    ['POST', '/v1/messages', { body: 'null' }, 400, 'invalid_input', 'object'],
    [
      'POST',
      '/v1/messages',
      { body: Buffer.from('{"to":["bo"],"body":"\xff"}', 'latin1') },
      400,
      'invalid_encoding',
      'UTF-8',
    ],
    [
      'POST',
      '/v1/messages',
      { body: '{', headers: { 'Content-Length': 99_000_000 } },
      413,
      'message_too_large',
      '10 MiB',
    ],
    ['POST', '/v1/messages', { body: { ...hi, to: ['boo'] } }, 404, 'unknown_target', 'bo?'],
    ['POST', '/v1/messages', { body: hi, headers: { Authorization: 'Bearer x' } }, 401, 'invalid_token', 'token'],
    ['GET', '/v1/inbox?limt=5', {}, 400, 'invalid_input', '"limt"'],
    ['GET', '/v1/inbox?constructor=5', {}, 400, 'invalid_input', '"constructor"'],
    ['GET', '/v1/inbox?limit=many', {}, 400, 'invalid_input', '"limit"'],
    ['GET', '/v1/events?after=x', {}, 400, 'invalid_input', '"after"'],
    ['GET', '/v1/threads/%zz', {}, 400, 'invalid_input', 'malformed'],
    ['GET', '/v1/nothing', {}, 404, 'unknown_route', '/openapi.json'],
  ]) {
    const answer = await http(method, target, options);
    const error = { code, message: expect.stringContaining(saying), details: expect.any(Object) };
    expect([answer.status, await answer.json()]).toEqual([status, { error }]);
  }
  expect(await unread('bo')).toBe(0);
});

test('the event stream starts at the present, and resumes from Last-Event-ID', async () => {
  const { http, send } = await worldWith('ada', 'bo');
  async function firstEvent({ response }) {
    let text = '';
    for await (const chunk of response) {
      const [, id, data] = /id: (\d+)\ndata: (.*)\n\n/.exec((text += chunk)) ?? [];
      if (data) return { ...JSON.parse(data), eventId: id };
    }
  }
  const live = await http('GET', '/v1/events');
  expect(live.response.headers['content-type']).toBe('text/event-stream');
  const [first, second] = [await send('ada'), await send('ada')];

  const seen = await firstEvent(live);
  expect(seen).toMatchObject({ type: 'message.sent', id: first.id, eventId: String(seen.position) });
  expect((await firstEvent(await http('GET', '/v1/events', { headers: { 'Last-Event-ID': seen.eventId } }))).id).toBe(
    second.id,
  );
});

test('the OpenAPI document describes every declared operation', async () => {
  const { http } = await worldWith();
  const { paths } = await (await http('GET', '/openapi.json')).json();
  for (const [name, { method, path, internal }] of Object.entries(routes)) {
    expect(paths[path.replace(/:(\w+)/g, '{$1}')][method.toLowerCase()]).toMatchObject({
      operationId: name,
      tags: [internal ? 'internal' : 'public'],
      responses: { 200: {} },
    });
  }
  expect(paths['/v1/messages'].post.requestBody.content['application/json'].schema).toMatchObject({
    required: ['to', 'body'],
    additionalProperties: false,
    properties: { context: { type: 'object' } },
  });
});
