import type { Home } from '../locate-home.ts';
import { isObject, parseConfig, readConfigText, type Config } from './config-file.ts';

/** An entry of `notifications` in `config.json`. Each comment is a line in the manual. */
interface NotificationEntry {
  /** An ntfy topic, a Slack or Discord webhook, or any address that takes a POST of plain text. */
  url?: string;
  /** In place of `url`: a line for `sh -c`, or a program and its arguments. It gets JSON on standard input. */
  command?: string | string[];
  /** What to post to `url`. By default the URL's path decides. */
  format?: 'text' | 'slack' | 'discord';
  /**
   * Whether to include the text of prompts and messages, and the titles of tasks.
   * @defaultValue false
   */
  text?: boolean;
}

/** A valid entry. Its `name`, such as `notifications[0]`, is safe to show, and its URL or command is not. */
export type NotificationTarget = { name: string; text: boolean } & (
  { url: string; format: NotificationEntry['format'] } | { command: string | [program: string, ...args: string[]] }
);

export interface NotificationSettings {
  targets: NotificationTarget[];
  /** What is wrong with each entry that is left out of `targets`. None repeats a value, which may hold a token. */
  problems: { name: string; cause: string; fix: string }[];
}

type Fault = [cause: string, fix: string];

const KEYS: (keyof NotificationEntry)[] = ['url', 'command', 'format', 'text'];
const EXAMPLE = '{"url": "https://ntfy.sh/TOPIC"}';

/** This is apart from `readSettings`, so that hooks neither pay for these entries nor fail on a bad one. */
export function readNotificationSettings(home: Home): NotificationSettings {
  const { notifications = [] } = parseConfig(home, readConfigText(home));
  const settings: NotificationSettings = { targets: [], problems: [] };
  const refuse = (name: string, [cause, fix]: Fault): void =>
    void settings.problems.push({ name, cause: `In ${home.config}, ${name} ${cause}.`, fix });
  if (!Array.isArray(notifications)) {
    refuse('notifications', ['is not a list', `Write it as [${EXAMPLE}].`]);
    return settings;
  }

  for (const [index, entry] of (notifications as unknown[]).entries()) {
    const name = `notifications[${index}]`;
    const target = readEntry(name, entry);
    if (Array.isArray(target)) refuse(name, target);
    else {
      const twin = settings.targets.find((earlier) => addressOf(earlier) === addressOf(target));
      if (twin) refuse(name, [`has the same destination as ${twin.name}`, 'Remove one of them.']);
      else settings.targets.push(target);
    }
  }
  return settings;
}

/** Tells one destination from another. It is as secret as the URL or the command. */
export function addressOf(target: NotificationTarget): string {
  return 'url' in target ? target.url : JSON.stringify(target.command);
}

function readEntry(name: string, entry: unknown): NotificationTarget | Fault {
  if (!isObject(entry)) return ['is not an object', `Write it as ${EXAMPLE} or {"command": "PROGRAM"}.`];
  const unknownKey = Object.keys(entry).find((key) => !(KEYS as string[]).includes(key));
  if (unknownKey !== undefined) {
    // A key that is not a plain word may be a URL in the wrong place.
    const key = /^[a-z]{1,16}$/i.test(unknownKey) ? `the unknown key "${unknownKey}"` : 'an unknown key';
    return [`has ${key}`, `Use only ${KEYS.join(', ')}.`];
  }
  const { url, command, text = false } = entry;
  if (typeof text !== 'boolean') return ['has a text that is not true or false', 'Set it to true, or remove it.'];
  if (url === undefined && command === undefined) return ['has no url and no command', 'Give it one of them.'];
  if (url !== undefined && command !== undefined) return ['has both a url and a command', 'Make it two entries.'];
  const place = url === undefined ? readCommand(entry) : readUrl(entry);
  return Array.isArray(place) ? place : { name, text, ...place };
}

function readUrl({ url, format }: Config): { url: string; format: NotificationEntry['format'] } | Fault {
  if (typeof url !== 'string' || !/^https?:\/\/\S+$/i.test(url.trim()) || !URL.canParse(url))
    return ['has a url that is not a web address', 'Give the whole address, starting with https:// or http://.'];
  if (format !== undefined && format !== 'text' && format !== 'slack' && format !== 'discord')
    return ['has an unknown format', 'Set it to "text", "slack" or "discord", or remove it.'];
  return { url: new URL(url).href, format };
}

function readCommand({ command, format }: Config): { command: string | [string, ...string[]] } | Fault {
  if (format !== undefined) return ['has a format, which only a url takes', 'Remove the format.'];
  const words: unknown[] = Array.isArray(command) ? command : [command];
  if (words.every((word): word is string => typeof word === 'string' && !word.includes('\0'))) {
    const [first = '', ...rest] = words;
    if (first.trim() !== '') return { command: Array.isArray(command) ? [first, ...rest] : first };
  }
  return [
    'has a command that cannot be run',
    'Give a line for the shell, or a list of strings with the program first.',
  ];
}
