import fc from 'fast-check';

/** Texts here hold one byte in each character, so that a mutation can break an encoding. */
const bytesOf = (text) => Buffer.from(text).toString('latin1');

const TOKEN = /"(?:[^"\\\n]|\\.){0,200}"|[\w.-]+|\r?\n| +|[^]/g;

/** What has a meaning in one of the formats, or in JavaScript. */
const WORDS = [
  ...'{}[]()"\'\\,:#&*!|>?%@`~/.-+ \t\n\r\0\x1b',
  ...['\r\n', '\n\n', '---\n', '...\n', '- ', '? ', ': ', '&a ', '*a', '<<: ', '!!set ', '!!binary ', '%YAML 1.1\n'],
  ...['**', '..', '{a,', '[!', '\\u0000', '\\ud800', '## ', '```\n', '[[', '\n> ', '\n  >'],
  ...['\ufeff', '\u2028', '\u0085', '\u00a0', 'e\u0301', '😀'].map(bytesOf),
  ...['\xff', '\xc3', '\xc0\x80', '\xed\xa0\x80', '\xff\xff\xff\xff', '\0\0\0\0'],
];

/** Each is both JSON and YAML, so a file that gets one in place of a value still reaches the checks of its fields. */
const VALUES = [
  ...['null', 'true', '0', '-1', '1.5', '1e999', '9007199254740993', '""', '" "', '"\\ud800"', '"\\u0000"', '"a"'],
  ...['[]', '{}', '[null]', '[[]]', '"__proto__"', '"constructor"', '{"__proto__":null}', '{"toString":0}'],
];

const PAIRS = [
  ['[', ']'],
  ['{"a":', '}'],
  ['{', '}'],
  ['{a,', '}'],
  ['- ', ''],
  ['? ', ''],
];

function editToken(text, at, edit, isWanted = () => true) {
  const tokens = [...text.matchAll(TOKEN)].filter(([token]) => isWanted(token));
  if (tokens.length === 0) return text;
  const { 0: token, index } = tokens[at % tokens.length];
  return text.slice(0, index) + edit(token) + text.slice(index + token.length);
}

function editLine(text, at, edit) {
  const lines = text.split(/(?<=\n)/);
  return lines.with(at % lines.length, edit(lines[at % lines.length])).join('');
}

function editBytes(text, at, length, edit) {
  const start = at % (text.length + 1);
  return text.slice(0, start) + edit(text.slice(start, start + length)) + text.slice(start + length);
}

const isValue = (token) => /^["\w]/.test(token);

const MUTATIONS = {
  flipBit: (text, { at, length }) =>
    editBytes(text, at, 1, (byte) => String.fromCharCode(byte.charCodeAt(0) ^ (1 << (length % 8)))),
  dropBytes: (text, { at, length }) => editBytes(text, at, length, () => ''),
  overwrite: (text, { at, word }) => editBytes(text, at, word.length, () => word),
  insert: (text, { at, word }) => editBytes(text, at, 0, () => word),
  cutShort: (text, { at }) => editBytes(text, at, Infinity, () => ''),
  dropToken: (text, { at }) => editToken(text, at, () => ''),
  swapValue: (text, { at, value }) => editToken(text, at, () => value, isValue),
  dropLine: (text, { at }) => editLine(text, at, () => ''),
  crlf: (text) => text.replaceAll('\n', '\r\n'),
  cr: (text) => text.replaceAll('\n', '\r'),
  bom: (text) => bytesOf('\ufeff') + text,
  utf16: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').toString('latin1'),
};

/** These come last, once, so that sizes do not multiply. */
const GROWTHS = {
  repeatWord: (text, { at, word }, times) => editBytes(text, at, 0, () => word.repeat(times(word))),
  repeatBytes: (text, { at, length }, times) => editBytes(text, at, length, (part) => part.repeat(times(part))),
  repeatLine: (text, { at }, times) => editLine(text, at, (line) => line.repeat(times(line))),
  widen: (text, { at, value }, times) =>
    editToken(text, at, () => `[${`${value},`.repeat(times(`${value},`))}0]`, isValue),
  nest(text, { at, length }, times) {
    const [open, close] = PAIRS[length % PAIRS.length];
    const depth = times(open + close);
    return editToken(text, at, (token) => open.repeat(depth) + token + close.repeat(depth), isValue);
  },
};

const stepOf = (names) =>
  fc.record({
    name: fc.constantFrom(...names),
    at: fc.nat(1_000_000),
    length: fc.integer({ min: 1, max: 24 }),
    word: fc.constantFrom(...WORDS),
    value: fc.constantFrom(...VALUES),
  });

/** How to make an input from a sample. It is short enough to print, however large the input. */
export function recipes(sampleCount, maxBytes) {
  const grownBytes = fc.oneof(
    { weight: 30, arbitrary: fc.integer({ min: 1, max: 2000 }) },
    { weight: 9, arbitrary: fc.integer({ min: 1, max: Math.min(maxBytes, 64 * 1024) }) },
    { weight: 1, arbitrary: fc.integer({ min: Math.ceil(maxBytes / 2), max: maxBytes }) },
  );
  const steps = stepOf([...Object.keys(MUTATIONS), ...Array(5).fill('swapValue')]);
  return fc.noBias(
    fc.record({
      sample: fc.nat(sampleCount - 1),
      steps: fc.oneof(fc.array(steps, { maxLength: 1 }), fc.array(steps, { minLength: 1, maxLength: 4 })),
      growth: fc.oneof(fc.constant(null), fc.tuple(stepOf(Object.keys(GROWTHS)), grownBytes)),
    }),
  );
}

export function inputOf(samples, { sample, steps, growth }) {
  let text = steps.reduce((mutated, step) => MUTATIONS[step.name](mutated, step), bytesOf(samples[sample]));
  if (growth) {
    const [step, bytes] = growth;
    text = GROWTHS[step.name](text, step, (part) => Math.ceil(bytes / Math.max(part.length, 1)));
  }
  return Buffer.from(text, 'latin1');
}
