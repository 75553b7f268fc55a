import { describe, expect, it } from 'vitest';
import { MAX_MESSAGE_SIZE, messageSize, serializeMessage, type Header, type Message } from '../index.ts';

function message(header: Partial<Header> = {}, body = ''): Message {
  const created = '2027-01-31T09:30:00Z';
  return { header: { schema: 1, id: 'n7', from: 'kit', to: ['max'], thread: 'deploy', created, ...header }, body };
}

function failure(code: string, text = ''): unknown {
  return expect.objectContaining({ name: 'FormatError', code, message: expect.stringContaining(text) as unknown });
}

describe('serializeMessage', () => {
  it('writes the fields in AMQ order and layout, with the extra ones last', () => {
    const header: Partial<Header> = {
      extra: { zone: 'eu', attempt: 2 },
      fromProject: 'web',
      replyProject: 'web',
      replyTo: 'kit@ops',
      context: { steps: [{}, [], null], skipped: undefined, delta: -0 },
      labels: ['ci'],
      kind: 'status',
      priority: 'low',
      refs: ['n6'],
      ackRequired: false,
      subject: 'Staging',
    };
    expect(serializeMessage(message(header, 'It is up.'))).toBe(`---json
{
  "schema": 1,
  "id": "n7",
  "from": "kit",
  "to": [
    "max"
  ],
  "thread": "deploy",
  "subject": "Staging",
  "created": "2027-01-31T09:30:00Z",
  "ack_required": false,
  "refs": [
    "n6"
  ],
  "priority": "low",
  "kind": "status",
  "labels": [
    "ci"
  ],
  "context": {
    "delta": -0,
    "steps": [
      {},
      [],
      null
    ]
  },
  "reply_to": "kit@ops",
  "reply_project": "web",
  "from_project": "web",
  "zone": "eu",
  "attempt": 2
}
---
It is up.
`);
  });

  it('leaves out empty fields', () => {
    const empty = message({ subject: '', refs: [], labels: undefined, context: { gone: undefined }, extra: {} });
    expect(serializeMessage(empty)).toBe(serializeMessage(message()));
  });

  it('escapes keys and values as Go does', () => {
    const file = serializeMessage(message({ context: { '<&>': '\u2028\u2029\0\n\x7f/é\ud83d' } }));
    expect(file).toContain('"\\u003c\\u0026\\u003e": "\\u2028\\u2029\\u0000\\n\x7f/é\ufffd"');
  });

  it('sorts context keys by their bytes at every depth', () => {
    const file = serializeMessage(message({ context: { in: [{ '🚢': 0, '\ufb01': 0, a: 0, Z: 0, 9: 0, 11: 0 }] } }));
    expect(file.match(/[^"]+(?=": 0)/g)).toEqual(['11', '9', 'Z', 'a', '\ufb01', '🚢']);
  });

  it.each([[NaN], [Infinity], [1n], [new Date(0)], [new Map()], [[undefined]], [Symbol('s')], [Math.abs]])(
    'refuses %s, which JSON cannot express',
    (value) => {
      expect(() => serializeMessage(message({ context: { value } }))).toThrow(failure('invalid_header', '"context"'));
    },
  );

  it('refuses a value that contains itself', () => {
    const context: Record<string, unknown> = {};
    context.self = context;
    expect(() => serializeMessage(message({ context }))).toThrow(failure('invalid_header', 'nests deeper'));
  });

  it('refuses an extra key that would replace a known field', () => {
    expect(() => serializeMessage(message({ extra: { From: 'user' } }))).toThrow(failure('invalid_header', '"From"'));
  });

  it('refuses what it could not read back', () => {
    expect(() => serializeMessage(message({ to: ['max', 'A'] }))).toThrow(failure('invalid_header', '"to[1]"'));
    expect(() => serializeMessage(message({ schema: 2 }))).toThrow(failure('unsupported_schema'));
    expect(() => serializeMessage(message({}, '🚢'.slice(0, 1)))).toThrow(failure('invalid_encoding'));
  });

  it('counts the added newline towards the size limit', () => {
    const room = MAX_MESSAGE_SIZE - messageSize(message());
    expect(serializeMessage(message({}, 'x'.repeat(room - 1)))).toHaveLength(MAX_MESSAGE_SIZE);
    expect(() => serializeMessage(message({}, 'x'.repeat(room)))).toThrow(failure('message_too_large'));
  });

  it('stops early on a header that would print without end', () => {
    let doubled: unknown[] = [];
    for (let level = 0; level < 64; level++) doubled = [doubled, doubled];
    expect(() => serializeMessage(message({ context: { doubled } }))).toThrow(failure('message_too_large'));
  });
});

describe('messageSize', () => {
  it('measures a message that is over the limit', () => {
    const size = messageSize(message({}, 'é'.repeat(MAX_MESSAGE_SIZE)));
    expect(size).toBe(messageSize(message()) + 2 * MAX_MESSAGE_SIZE + 1);
  });
});
