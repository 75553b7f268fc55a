import fc from 'fast-check';
import { expect, it } from 'vitest';
import { FormatError, KINDS, PRIORITIES, type Header } from '../index.ts';
import { formatTimestamp, messageSize, parseHeader, parseMessage, serializeMessage } from '../index.ts';
import { parseHeaderFromStart } from './parse.ts';

const RUNS = { seed: 20270131, numRuns: 300 };

const awkward = fc.constantFrom('---json\n', '\n---\n', '\r\n', '\ufeff', '\u2028', '"', '\\', '<', '}', '__proto__');
const text = fc.string({ unit: fc.oneof(awkward, fc.string({ unit: 'binary', minLength: 1, maxLength: 2 })) });
const filled = text.filter((value) => value !== '');
const list = fc.array(text, { minLength: 1, maxLength: 3 });
const handle = fc.stringMatching(/^[a-z0-9_][a-z0-9_-]{0,8}$/);
const json = fc.oneof(text, fc.jsonValue({ maxDepth: 3, stringUnit: 'binary' }));
const object = fc.dictionary(text, json, { minKeys: 1, maxKeys: 3 });
const date = fc.date({ min: new Date('0000-01-01'), max: new Date('9999-12-31'), noInvalidDate: true });

const header: fc.Arbitrary<Header> = fc.record(
  {
    schema: fc.constant(1),
    id: handle,
    from: handle,
    to: fc.array(handle, { minLength: 1, maxLength: 3 }),
    thread: text.map((name) => `(${name})`),
    subject: filled,
    created: date.map(formatTimestamp),
    ackRequired: fc.boolean(),
    refs: list,
    priority: fc.constantFrom(...PRIORITIES),
    kind: fc.constantFrom(...KINDS),
    labels: list,
    context: object,
    replyTo: filled,
    replyProject: filled,
    fromProject: filled,
    extra: object,
  },
  { requiredKeys: ['schema', 'id', 'from', 'to', 'thread', 'created'] },
);
const messages = fc.record({ header, body: text });

function outcome(action: () => unknown): unknown {
  try {
    return action();
  } catch (error) {
    if (error instanceof FormatError) return error.code;
    if (error instanceof SyntaxError) return 'invalid_header';
    throw error;
  }
}

it("parsing inverts serializing, up to the body's final newline", () => {
  const property = fc.property(messages, (message) => {
    const file = serializeMessage(message);
    const parsed = parseMessage(Buffer.from(file));
    expect(parsed.header).toEqual(message.header);
    expect(parsed.body).toBe(/^$|\n$/.test(message.body) ? message.body : `${message.body}\n`);
    expect(serializeMessage(parsed)).toBe(file);
  });
  fc.assert(property, RUNS);
});

it('messageSize is the size of the file', () => {
  const property = fc.property(messages, (message) => {
    expect(messageSize(message)).toBe(Buffer.byteLength(serializeMessage(message)));
  });
  fc.assert(property, RUNS);
});

it('the start of a file, damaged or not, decides as the whole file does or asks for more', () => {
  const property = fc.property(messages, fc.nat(), fc.option(fc.nat(255)), fc.nat(), (message, at, byte, cut) => {
    const bytes = Buffer.from(serializeMessage(message));
    if (byte !== null) bytes[at % bytes.length] = byte;
    const fromStart = outcome(() => parseHeaderFromStart(bytes.subarray(0, cut % (bytes.length + 1))));
    expect([undefined, outcome(() => parseHeader(bytes))]).toContainEqual(fromStart);
  });
  fc.assert(property, RUNS);
});

it('header values are read as JSON.parse reads them', () => {
  const tokens = fc.constantFrom(...'[ ] [] {} {"k": , " "a" \\ \\n - 0 1 . e+ null true'.split(' '), ' ', '\n');
  const required = '"id":"a","from":"a","to":["a"],"thread":"a","created":"2027-01-31T09:30:00Z"';
  const property = fc.property(fc.oneof(fc.json(), fc.string({ unit: tokens, maxLength: 4 })), (value) => {
    const source = `{${required},"x":[${value}]}`;
    const expected = outcome(() => (JSON.parse(source) as { x: unknown }).x);
    expect(outcome(() => parseHeader(`---json\n${source}\n---\n`).extra?.x)).toEqual(expected);
  });
  fc.assert(property, { ...RUNS, numRuns: 2000 });
});
