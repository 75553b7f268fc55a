import path from 'node:path';
import type { Field } from '../input/field.ts';
import type { RunBlock } from './manifest.ts';

/** The harnesses that any reader of a manifest knows, under each of their spellings. */
const HARNESSES = new Map([
  ['claude', 'claude'],
  ['claude-code', 'claude'],
  ['codex', 'codex'],
  ['gemini', 'gemini'],
  ['gemini-cli', 'gemini'],
  ['cursor', 'cursor'],
  ['cursor-agent', 'cursor'],
]);

export function runBlockOf(block: Field, moreHarnesses: readonly string[]): RunBlock {
  block.allowOnly(['command', 'harness', 'prompt', 'args', 'sources']);
  const [command, harness] = [block.find('command'), block.find('harness')];
  if (command && harness) throw block.fault('has both `command` and `harness`; keep one');
  const roles = block.find('sources')?.list('a list of role names, such as [reviewer]') ?? [];
  const sources = roles.map((role) => role.nonBlankText());

  if (command) {
    const stray = block.find('prompt') ?? block.find('args');
    if (stray) throw stray.fault('goes with `harness`, not with `command`');
    return { command: commandOf(command), sources };
  }
  if (!harness) throw block.fault('needs either `command` or `harness`');
  return {
    harness: harnessOf(harness, moreHarnesses),
    prompt: promptOf(block.get('prompt')),
    args: block.find('args')?.list('a list of arguments, such as [--model, NAME]').map(argumentOf) ?? [],
    sources,
  };
}

function commandOf(field: Field): string[] {
  const words = field.nonEmptyList('a list of arguments (no shell splits it), such as [node, main.mjs]');
  words[0]?.nonBlankText();
  return words.map(argumentOf);
}

function argumentOf(field: Field): string {
  const text = field.text();
  if (text.includes('\0')) throw field.fault('holds a NUL character, which no program can be given');
  return text;
}

function harnessOf(field: Field, moreHarnesses: readonly string[]): string {
  const written = field.text().toLowerCase();
  const harness = HARNESSES.get(written) ?? moreHarnesses.find((name) => name === written);
  if (!harness) throw field.expected(`one of ${[...new Set([...HARNESSES.values(), ...moreHarnesses])].join(', ')}`);
  return harness;
}

function promptOf(field: Field): string {
  const written = typeof field.scalar === 'string' ? field.scalar : '';
  const normalised = path.posix.normalize(written);
  const escapes = /^(\/|~\/|[a-z]:)|[\\\p{Cc}]/iu.test(written) || written.split('/').includes('..');
  if (escapes || written.trim() === '' || normalised === '.' || normalised.endsWith('/')) {
    throw field.expected('the relative path of a file inside the capsule, such as prompts/review.md');
  }
  return normalised;
}
