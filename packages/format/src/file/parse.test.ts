import { describe, expect, it } from 'vitest';
import { MAX_MESSAGE_SIZE, parseHeader, parseMessage, serializeMessage } from '../index.ts';
import { MAX_DEPTH, MAX_VALUES } from '../limits.ts';

const HEADER = { schema: 1, id: 'n7', from: 'kit', to: ['max'], thread: 'deploy', created: '2027-01-31T09:30:00Z' };
const JSON_HEADER = JSON.stringify(HEADER);

/** A valid file with more members at the header's end, where they replace any of the same name. */
function fileWith(members: string, body = 'Ready.\n'): string {
  return `---json\n${JSON_HEADER.slice(0, -1)}${members && ','}${members}}\n---\n${body}`;
}

function failure(code: string, text = ''): unknown {
  return expect.objectContaining({ name: 'FormatError', code, message: expect.stringContaining(text) as unknown });
}

describe('delimiters', () => {
  it.each([
    ['a BOM and blank lines first', `\ufeff\n \t\r\n---json\n${JSON_HEADER}\n---\nhi\n`, 'hi\n'],
    ['spaces after them', `---json \t\n${JSON_HEADER}\n--- \t\nhi`, 'hi'],
    ['the closing one beside the JSON', `---json\n\n ${JSON_HEADER} ---\nhi\n`, 'hi\n'],
    ['no final newline', `---json\n${JSON_HEADER}\n--- `, ''],
    ['CRLF throughout', `---json \r\n${JSON_HEADER}\r\n---\r\na\r\nb\r\r\n`, 'a\nb\r\n'],
    ['CRLF below the opening line only', `\r\n---json\n${JSON_HEADER}\r\n---\r\na\r\n`, 'a\r\n'],
    ['a BOM in the body', fileWith('', '\ufeffhi\n'), '\ufeffhi\n'],
    ['a second header in the body', fileWith('', fileWith('"from":"eve"')), fileWith('"from":"eve"')],
  ])('reads a file with %s', (_name, file, body) => {
    expect(parseMessage(file)).toStrictEqual({ header: HEADER, body });
    expect(parseMessage(new TextEncoder().encode(`..${file}`).subarray(2))).toStrictEqual({ header: HEADER, body });
    expect(parseHeader(file)).toStrictEqual(HEADER);
  });

  it.each([
    ['', 'missing_frontmatter_start'],
    [`---\n${JSON_HEADER}\n---\n`, 'missing_frontmatter_start'],
    [`---jsonc\n${JSON_HEADER}\n---\n`, 'missing_frontmatter_start'],
    [`Hello\n${fileWith('')}`, 'missing_frontmatter_start'],
    ['---json\n{"id": "cut sho', 'missing_frontmatter_end'],
    [`---json\n${JSON_HEADER}\nhi\n`, 'missing_frontmatter_end'],
    [`---json\n${JSON_HEADER}\n----\n`, 'missing_frontmatter_end'],
    [`---json\n${JSON_HEADER}{}\n---\n`, 'missing_frontmatter_end'],
    ['---json\n---\n', 'invalid_header'],
    ['---json\n[]\n---\n', 'invalid_header'],
  ])('refuses %j', (file, code) => {
    expect(() => parseMessage(file)).toThrow(failure(code));
    expect(() => parseHeader(file)).toThrow(failure(code));
  });
});

describe('header keys', () => {
  it('match in any case, and the last one wins', () => {
    const header = parseHeader(fileWith('"FROM":"a","from":"b","From":"c","\u017fubject":"s","Reply_To":"a@b"'));
    expect(header).toStrictEqual({ ...HEADER, from: 'c', subject: 's', replyTo: 'a@b' });
  });

  it('count as absent when null or empty', () => {
    const members = '"subject":"s","subject":null,"kind":"","refs":[],"context":{},"ack_required":null';
    expect(parseHeader(fileWith(members))).toStrictEqual(HEADER);
  });

  it('are kept under extra when unknown', () => {
    const { extra } = parseHeader(fileWith('"extra":1,"replyTo":null,"Trace":{"b":[]}'));
    expect(extra).toStrictEqual({ extra: 1, replyTo: null, Trace: { b: [] } });
  });

  it('stay data when named __proto__', () => {
    const message = parseMessage(fileWith('"__proto__":{"kind":"todo"},"context":{"__proto__":{"admin":true}}'));
    expect(message.header.kind).toBeUndefined();
    expect(message.header.context?.admin).toBeUndefined();
    expect(serializeMessage(message).match(/"__proto__": \{/g)).toHaveLength(2);
  });
});

describe('header values', () => {
  it.each([
    ['schema', ['1.0', '1e0', '2.0', '"1"', '-1']],
    ['id', ['null', '" "', '".hidden"', '"a/b"', '"a\\\\b"', '"a.md"', '7']],
    ['from', ['""', '"Kit"', '"-kit"', '"kit@web"', '"kit\\n"']],
    ['to', ['[]', '"max"', '["max","a b"]', '[null]']],
    ['thread', ['""', '" t"', '"t\\u0085"']],
    ['created', ['"2027-01-31"', '"2027-02-29T00:00:00Z"']],
    ['subject', ['[]']],
    ['ack_required', ['"yes"']],
    ['labels', ['[1]', '""']],
    ['priority', ['"high"']],
    ['kind', ['"Question"']],
    ['context', ['[]', '{"n":1e999}']],
  ])('names %s when it is wrong', (key, values) => {
    for (const value of values) {
      expect(() => parseMessage(fileWith(`"${key}":${value}`)), value).toThrow(failure('invalid_header', `"${key}`));
    }
  });

  it.each(['"a":01', '"a":1,', '"a":[1,]', '"a":tru', '"a":"\\x"', '"a":"\t"', "'a':1", '"a" 1'])(
    'gives the line of the bad JSON %s',
    (members) => {
      expect(() => parseMessage(fileWith(`\n${members}`))).toThrow(failure('invalid_header', 'line 3'));
    },
  );

  it('reads a missing schema as the current one', () => {
    expect(parseHeader(fileWith('').replace('"schema":1,', '')).schema).toBe(1);
    expect(parseHeader(fileWith('"schema":0')).schema).toBe(1);
  });

  it('reports a newer schema before any other fault', () => {
    expect(() => parseMessage(fileWith('"schema":2,"to":{}'))).toThrow(failure('unsupported_schema'));
  });

  it('keeps errors short and free of control characters', () => {
    const file = fileWith(`"kind":"\\u001b\\u009b${'x'.repeat(5000)}"`);
    expect(() => parseMessage(file)).toThrow(/^\P{Cc}{1,300}$/u);
  });
});

describe('encoding', () => {
  it('refuses a bad body only when the body is read', () => {
    for (const file of [Buffer.from(fileWith('', 'caf\xe9'), 'latin1'), fileWith('', '\ud83d')]) {
      expect(() => parseMessage(file)).toThrow(failure('invalid_encoding'));
      expect(parseHeader(file)).toStrictEqual(HEADER);
    }
  });

  it.each([
    ['Latin-1', Buffer.from(fileWith('"subject":"caf\xe9"'), 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${fileWith('')}`, 'utf16le')],
    ['text with a lone surrogate', fileWith('"subject":"🚢\ud83d"')],
  ])('refuses a header in %s', (_name, file) => {
    expect(() => parseMessage(file)).toThrow(failure('invalid_encoding'));
    expect(() => parseHeader(file)).toThrow(failure('invalid_encoding'));
  });

  it('reads an escaped lone surrogate as U+FFFD', () => {
    expect(parseHeader(fileWith('"subject":"\\ud83d \\ud83d\\udea2 \ufffd"')).subject).toBe('\ufffd 🚢 \ufffd');
  });
});

describe('limits', () => {
  const nested = (levels: number): string => fileWith(`"deep":${'['.repeat(levels)}${']'.repeat(levels)}`);

  it('allows the same nesting in both directions, and no more', () => {
    const deepest = parseMessage(nested(MAX_DEPTH - 1));
    expect(parseMessage(serializeMessage(deepest))).toStrictEqual(deepest);
    for (const levels of [MAX_DEPTH, 1_000_000]) {
      expect(() => parseMessage(nested(levels))).toThrow(failure('invalid_header', '"deep" nests deeper'));
    }
  });

  it('allows as many values in both directions, and no more', () => {
    // The header's own six fields hold seven values, and the list is one.
    const list = Array<number>(MAX_VALUES - 8).fill(0);
    const fullest = parseMessage(fileWith(`"wide":[${list.join()}]`));
    expect(serializeMessage(fullest)).toContain('"wide"');
    const refusal = failure('invalid_header', '"wide" takes the header past 200000 values');
    expect(() => parseMessage(fileWith(`"wide":[${list.join()},0]`))).toThrow(refusal);
    const header = { ...HEADER, extra: { wide: [...list, 0] } };
    expect(() => serializeMessage({ header, body: '' })).toThrow(refusal);
  });

  it('takes a file of exactly the limit, counted in bytes', () => {
    const full = fileWith('', '').padEnd(MAX_MESSAGE_SIZE, 'x');
    expect(fileWith('', parseMessage(full).body)).toHaveLength(MAX_MESSAGE_SIZE);
    expect(() => parseMessage(full.replace(/x$/, 'é'))).toThrow(failure('message_too_large'));
    expect(() => parseMessage(`${full}xx`)).toThrow(failure('message_too_large'));
  });

  it('bounds only the header in a header-only read', () => {
    const filler = 'x'.repeat(MAX_MESSAGE_SIZE);
    expect(parseHeader(fileWith('', filler))).toStrictEqual(HEADER);
    expect(() => parseHeader(fileWith(`"subject":"${filler}"`))).toThrow(failure('message_too_large'));
  });
});
