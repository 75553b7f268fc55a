import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EventParser } from '../core/server-sent-events.ts';
import { ResponseParser } from './response-parser.ts';

const BODY = 'héllo\r\n\r\n0\r\n';
const RESPONSES = [
  `HTTP/1.1 200 OK\r\nContent-Length: 13\r\n\r\n${BODY}`,
  `HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3;x=y\r\nhé\r\nA\r\n${BODY.slice(2)}\r\n0\r\nA: b\r\n\r\n`,
];

function split(text, cuts) {
  const bytes = Buffer.from(text);
  const edges = [0, ...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
  return edges.slice(1).map((end, index) => bytes.subarray(edges[index], end));
}

test('a response reads the same however its bytes arrive', () => {
  const property = fc.property(fc.constantFrom(...RESPONSES), fc.array(fc.nat()), (response, cuts) => {
    const parser = new ResponseParser();
    const body = Buffer.concat(split(response, cuts).flatMap((bytes) => parser.push(bytes)));
    expect([parser.status, parser.done, body.toString()]).toEqual([200, true, BODY]);
  });
  fc.assert(property, { seed: 1 });
});

test('a response that is cut short is not whole, unless only the close marks its end', () => {
  const isWhole = (text) => {
    const parser = new ResponseParser();
    parser.push(Buffer.from(text));
    return parser.isWholeAtClose;
  };
  expect([
    ...RESPONSES.map((response) => isWhole(response.slice(0, -1))),
    isWhole('HTTP/1.1 502 Bad\r\n\r\nx'),
  ]).toEqual([false, false, true]);
  expect(() => isWhole('SSH-2.0\r\n\r\n')).toThrow('not HTTP');
});

test.for([
  ['interim answers', '', 'HTTP/1.1 100 Continue\r\n\r\n'],
  ['trailers', 'HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n', 'A: b\r\n'],
])('%s cannot go on without end', ([, start, piece]) => {
  expect(() => new ResponseParser().push(Buffer.from(start + piece.repeat(20_000)))).toThrow('not HTTP');
});

test('a stream may have any number of chunks', () => {
  const stream = `HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n${'1\r\nx\r\n'.repeat(50_000)}`;
  expect(new ResponseParser().push(Buffer.from(stream))).toHaveLength(50_000);
});

test('an event cannot go on without end', () => {
  const [parser, mebibyte] = [new EventParser(), Buffer.alloc(1024 * 1024, 'x')];
  for (let count = 0; count < 61; count++) parser.push(mebibyte);
  expect(() => parser.push(mebibyte)).toThrow('an event is over');
});

test('events read the same however their bytes arrive', () => {
  const stream = ': open\nid: 3\n\nid: 4\ndata: "é\u2028"\n\nevent: error\ndata: {}\n\n';
  const property = fc.property(fc.array(fc.nat()), (cuts) => {
    const parser = new EventParser();
    expect(split(stream, cuts).flatMap((bytes) => parser.push(bytes))).toEqual([
      { name: 'message', data: '"é\u2028"' },
      { name: 'error', data: '{}' },
    ]);
  });
  fc.assert(property, { seed: 1 });
});
