import { unescape } from 'node:querystring';
import { inert } from '@crewline/helpers';

const MAX_EXCERPT_LENGTH = 160;

/** Splitting a secret into words finds it again however its punctuation was escaped. */
function wordsIn(text: string, minLength: number): string[] {
  return (`${text} ${unescape(text)}`.match(/[\p{L}\p{N}]+/gu) ?? []).filter((word) => word.length >= minLength);
}

export function secretsOfUrl({ username, password, pathname, search }: URL): string[] {
  const basicAuth = Buffer.from(unescape(`${username}:${password}`)).toString('base64');
  return wordsIn([username, password, basicAuth, pathname, search].join(' '), 3);
}

/** We cannot know what is secret in a command, so this takes its long words and the paths of its URLs. */
export function secretsOfCommand(command: string): string[] {
  const urlParts = command.match(/(?<=:\/\/)\S+|(?<=\w\.\w+\/)\S+/g) ?? [];
  return [...wordsIn(command, 8), ...wordsIn(urlParts.join(' '), 3)];
}

/** A short line from what a server or a program said, which may repeat the address that it was given. */
export function redactedExcerpt(said: string, secrets: readonly string[]): string {
  const longestFirst = [...secrets].sort((a, b) => b.length - a.length);
  const redacted = secrets.length === 0 ? said : said.replace(new RegExp(longestFirst.join('|'), 'giu'), '***');
  const line = inert(redacted.replace(/\s+/g, ' ').trim());
  return line.length > MAX_EXCERPT_LENGTH ? `${line.slice(0, MAX_EXCERPT_LENGTH).toWellFormed()}…` : line;
}
