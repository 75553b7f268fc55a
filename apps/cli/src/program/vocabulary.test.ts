import { expect, test } from 'vitest';
import { Output } from '../output/output.ts';
import { createProgram } from './create-program.ts';
import { subcommandNamed } from './crewline-command.ts';
import { fullName, PERSON_ONLY } from './person-only.ts';

const program = createProgram({}, new Output({}, false), () => undefined);
const below = (command) => command.commands.flatMap((each) => [each, ...below(each)]);
const commands = [program, ...below(program)];
const flags = commands.flatMap(({ options }) => options.filter(({ hidden }) => !hidden));

/** The keys that go with more than one value, each with its values. */
function ambiguous(pairs) {
  const seen = new Map();
  for (const [key, value] of pairs) seen.set(key, new Set(seen.get(key)).add(value));
  return Object.fromEntries([...seen].filter(([, all]) => all.size > 1).map(([key, all]) => [key, [...all].sort()]));
}

test.each([
  ['task', ['add', 'list', 'show']],
  ['value', ['list', 'show', 'remove']],
  ['vault', ['add', 'list', 'remove']],
  ['source', ['add', 'list', 'remove']],
  ['token', ['add', 'list', 'remove']],
  ['web', ['add', 'list', 'remove']],
  ['amq', ['add', 'list', 'remove']],
  ['crew', ['list']],
])('%s answers to %j', (noun, verbs) => {
  expect(verbs.filter((verb) => !subcommandNamed(subcommandNamed(program, noun), verb))).toEqual([]);
});

test('a flag takes one kind of value, but for these', () => {
  const kinds = flags.map(({ long, flags }) => [
    long,
    /<([^>.]+?)(?:(?<!alia)s)?(?:\.\.\.)?>/.exec(flags)?.[1] ?? 'nothing',
  ]);
  expect(ambiguous(kinds)).toEqual({
    '--after': ['id', 'position'],
    '--agent': ['alias', 'target'],
    '--raw': ['file', 'nothing'],
    '--review': ['nothing', 'target'],
    '--task': ['id', 'text'],
    '--thread': ['id', 'name'],
    '--to': ['alias', 'target', 'url'],
    '--wait': ['nothing', 'outcome'],
  });
});

test('a short flag stands for one long one, but where crew logs follows tail', () => {
  expect(ambiguous(flags.filter(({ short }) => short).map(({ short, long }) => [short, long]))).toEqual({
    '-f': ['--file', '--follow'],
    '-n': ['--limit', '--lines'],
  });
});

test('help explains every argument and flag', () => {
  const unexplained = commands
    .filter((command) => command.description() !== '')
    .flatMap((command) =>
      [...command.registeredArguments, ...command.options]
        .filter(({ description, hidden }) => !description && !hidden)
        .map((parameter) => `${command.name()} ${parameter.name()}`),
    );
  expect(unexplained).toEqual([]);
});

test("each command that is the person's alone exists", () => {
  const names = commands.map(fullName);
  expect(PERSON_ONLY.filter((name) => !names.includes(name))).toEqual([]);
});
