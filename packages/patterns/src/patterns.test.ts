import fc from 'fast-check';
import { Minimatch } from 'minimatch';
import { expect, test } from 'vitest';
import { commonPath } from './common-path.ts';
import { covers, escapePattern, overlaps, parsePattern, unescapePattern } from './index.ts';

const SEED = 20_260_101;

test.each([
  ['src/**/*.ts', 'src/auth/login.*', true],
  ['src/**/*.ts', 'src/**/*.css', false],
  ['src', 'src/auth/login.ts', true],
  ['src', 'src2', false],
  ['src', '**/*.css', true],
  ['src/*', 'src/auth/login.ts', false],
  ['{src,docs}', 'src/a.ts', false],
  ['**', '.env', true],
  ['**/a.ts', 'a.ts', true],
  ['a/**', '*', false],
  ['a**b', 'a/b', false],
  ['{**,x}/b', 'b', true],
  ['{a/,a}**', 'a/b/c', true],
  ['src/{,lib/}a.{ts,{c,m}js}', 'src/lib/*.mjs', true],
  ['[a-m]*', '[!a-z]*', false],
  ['a[+-9]b', 'a/b', false],
  ['a/?', 'a/.*', false],
  ['?.ts', '😀.ts', true],
  ['app/(shop)/page.tsx', 'app/*/page.tsx', true],
  ['app/\\[id\\]', 'app/i', false],
  ['{{name}}/a', '{{name}}', true],
])('%s and %s overlap: %s', (a, b, expected) => {
  expect(overlaps(parsePattern(a), parsePattern(b))).toBe(expected);
  expect(overlaps(parsePattern(b), parsePattern(a))).toBe(expected);
});

test.each([
  ['src/NewFile.ts', 'src/newfile.ts', true],
  ['SRC', 'src/a.ts', true],
  ['**/*.MD', '**/read*.md', true],
  ['{Docs,lib}/*', 'docs/a', true],
  ['[A-C]*.ts', '[b-d]*.ts', true],
  ['[!a-z]', 'a', true],
  ['ΟΔΟΣ', 'οδος', true],
  ['[À-Ý]t[é]', 'étÉ', true],
  ['[A-C]*.ts', '[d-f]*.ts', false],
  ['[!a-zA-Z]', 'a', false],
  ['[X-\\]]', '\\{', false],
  ['src/A.ts', 'src/B.ts', false],
])('%s and %s overlap only where case is ignored: %s', (a, b, expected) => {
  const [first, second] = [a, b].map((text) => parsePattern(text, { ignoreCase: true }));
  expect(overlaps(first, second)).toBe(expected);
  expect(overlaps(second, first)).toBe(expected);
  expect(overlaps(parsePattern(a), parsePattern(b))).toBe(false);
});

test.each([
  ['', 'is empty'],
  ['/src', 'starts with a slash'],
  ['src/', 'ends with a slash'],
  ['a//b', 'has a segment'],
  ['./a', 'has a segment'],
  ['a/{b,..}/c', 'has a segment'],
  ['a/\\.\\.', 'has a segment'],
  ['a\nb', 'control character'],
  ['e\u0301', 'NFC'],
  ['\ud800', 'not valid Unicode'],
  ['!a', 'cannot exclude'],
  ['+(a|b)', 'extended glob'],
  ['src/**(a)', 'extended glob'],
  ['[a/b]', 'not closed'],
  ['{a,b', 'never closed'],
  ['[z-a]', 'backwards'],
  ['[[:alpha:]]', 'named class'],
  ['{1..3}', 'sequence'],
  ['a\\', 'escapes nothing'],
  ['a'.repeat(1001), 'longer than 1000'],
  ['?'.repeat(129), 'first wildcard'],
])('refusal %#', (text, cause) => {
  expect(() => parsePattern(text)).toThrow(
    expect.objectContaining({ code: 'invalid_pattern', message: expect.stringContaining(cause) }),
  );
});

test('any name, once escaped, means itself and has one spelling', () => {
  const names = fc.string({ unit: fc.constantFrom(...'a!+@*?()[]{},\\-'), minLength: 1 });
  fc.assert(
    fc.property(names, (name) => {
      const text = escapePattern(name);
      expect(parsePattern(text)).toMatchObject({ text, isGlob: false, prefix: name });
      expect(parsePattern(name.replace(/./g, '\\$&')).text).toBe(text);
      expect(unescapePattern(text)).toBe(name);
    }),
    { seed: SEED, numRuns: 1000 },
  );
});

test('braces are not expanded, and stars do not backtrack', () => {
  const choices = parsePattern('{a,b}'.repeat(25));
  const stars = parsePattern(`${'*a'.repeat(62)}[c]`);
  expect(overlaps(choices, parsePattern(`${'{b,a}'.repeat(24)}[c]`))).toBe(false);
  expect(covers(choices, `${'ab'.repeat(12)}a`)).toBe(true);
  expect(covers(stars, 'a'.repeat(1000))).toBe(false);
});

const PIECES = [
  ...['a', 'a', 'b', '.', '/', '/', '/', '*', '*', '?', '**', '**/', '/**', '\\*', '[ab]', '[!a]', '[*-a]', '[^.b]'],
  ...['{a,b}', '{a,b/a}', '{,a/}', '{**,b}', '{a,{.,b*}b}', '{/a,b}'],
];

function sequences(items: string[], most: number, separator: string): string[] {
  if (most === 1) return items;
  const shorter = sequences(items, most - 1, separator);
  return [...items, ...items.flatMap((first) => shorter.map((rest) => first + separator + rest))];
}

function isPath(text: string): boolean {
  return text.split('/').every((segment) => !['', '.', '..'].includes(segment));
}

/** What minimatch makes of a pattern, with the rule that a plain path covers what is below it. */
function judge(text: string): (path: string) => boolean {
  const hasWildcard = /[*?[{]/.test(text.replaceAll('\\*', ''));
  // A class of one means the same, and minimatch misreads an escape that follows a leading wildcard.
  const glob = text.replaceAll('\\*', '[*]');
  const matchers = (hasWildcard ? [glob] : [glob, `${glob}/**`]).map((each) => new Minimatch(each, { dot: true }));
  return (path) => matchers.some((matcher) => matcher.match(path));
}

test('overlaps and covers agree with minimatch, in both directions', () => {
  const paths = [
    ...sequences([...'ab.*'], 3, ''),
    ...sequences(['a', 'b', '*', 'ab', 'ba', '.a', 'b.'], 3, '/'),
    ...sequences(['a', 'b'], 5, '/'),
  ].filter(isPath);
  const pieces = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 5 });
  const samples = [...new Set(fc.sample(pieces, { seed: SEED, numRuns: 600 }).map((each) => each.join('')))]
    // Expanding would join these stars into one `**`.
    .filter((text) => !/\*\{\*/.test(text))
    .filter((text) => new Minimatch(text).braceExpand().every(isPath))
    .map((text) => {
      const matches = judge(text);
      return { text, pattern: parsePattern(text), matches, matched: new Set(paths.filter(matches)) };
    });

  const wrong = [];
  const answers = { true: 0, false: 0 };
  for (const [index, a] of samples.entries()) {
    for (const path of paths) if (covers(a.pattern, path) !== a.matched.has(path)) wrong.push([a.text, path]);
    for (const b of samples.slice(index)) {
      const answer = overlaps(a.pattern, b.pattern);
      answers[answer]++;
      const witness = commonPath(a.pattern.automaton(), b.pattern.automaton());
      const isRight = answer
        ? witness !== undefined && isPath(witness) && a.matches(witness) && b.matches(witness)
        : witness === undefined && ![...a.matched].some((path) => b.matched.has(path));
      if (!isRight) wrong.push([a.text, b.text, answer, witness]);
    }
  }
  expect(wrong.slice(0, 10)).toEqual([]);
  expect(Math.min(answers.true, answers.false)).toBeGreaterThan(5000);
});
