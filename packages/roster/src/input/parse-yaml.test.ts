import { describe, expect, it } from 'vitest';
import { thrownBy } from '../../test/fixtures.ts';
import { LIMITS } from '../limits.ts';
import { InputFault } from './input-fault.ts';
import { parseYaml } from './parse-yaml.ts';

const parse = (input) => parseYaml(input, LIMITS.rosterBytes);
const bomb = Array.from({ length: 12 }, (_, level) => `l${level + 1}: &l${level + 1} [${`*l${level},`.repeat(9)}]`);

describe('parseYaml', () => {
  it.each([
    ['a syntax error', 'a: 1\nb: c: d', 'not valid YAML', 2],
    ['a no-break space after a colon', 'a:\u00a01\nb: 2', 'at "a:\\u{a0}1"', 1],
    ['a repeated key', 'a: 1\n"a": 2', 'given twice', 2],
    ['a second document', 'a: 1\n---\nb: 2', 'more than one', 2],
    ['an unknown alias', 'a: *b', 'no earlier value', 1],
    ['an alias inside its own anchor', 'a: &x 1\nb: &x [*x]', 'no earlier value', 2],
    ['an alias bomb', ['l0: &l0 x', ...bomb].join('\n'), 'expand past', 7],
    ['too many aliases', `- &a x\n- [${'*a,'.repeat(LIMITS.aliases + 1)}]`, 'aliases', 2],
    ['deep brackets', '['.repeat(100_000), 'nests deeper', 1],
    ['deep dashes', '- '.repeat(100_000), 'nests deeper', 1],
    ['too many tokens', `[${'a,'.repeat(LIMITS.yamlTokens)}]`, 'tokens', 1],
    ['too many lines', '\n'.repeat(LIMITS.yamlLines + 1), 'lines', LIMITS.yamlLines + 1],
    ['too many bytes', 'é'.repeat(LIMITS.rosterBytes / 2 + 1), 'larger than', undefined],
    ['UTF-16', Buffer.from('\uFEFFa: 1', 'utf16le'), 'save it as UTF-8', undefined],
  ])('refuses %s', (_, input, problem, line) => {
    const fault = thrownBy(() => parse(input));
    expect(fault).toBeInstanceOf(InputFault);
    expect(fault).toMatchObject({ message: expect.stringContaining(problem), line });
  });

  it('follows the latest anchor of a name', () => {
    expect(parse('a: &x 1\nb: &x 2.0\nc: *x').get('c').text()).toBe('2.0');
  });

  it('leaves stack traces as they were', () => {
    const before = Error.stackTraceLimit;
    thrownBy(() => parse(']'));
    expect(Error.stackTraceLimit).toBe(before);
  });

  it("keeps a file's control characters out of messages", () => {
    const fault = thrownBy(() => parse('"\\e[2J": 1').allowOnly([]));
    expect(fault.describe('f')).toContain('\\u{1b}[2J');
  });
});
