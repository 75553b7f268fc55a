import { readSmallFile } from '../files/read-small-file.ts';
import { HomeError } from '../home-error.ts';
import type { Home } from '../locate-home.ts';

/** `config.json` as it stands, with the keys that this version does not know. */
export type Config = Record<string, unknown>;

/** How many characters before a fault Node's message quotes. */
const QUOTED_BEFORE_FAULT = 10;

export function isObject(value: unknown): value is Config {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function readConfigText(home: Home): string {
  try {
    return readSmallFile(home.config);
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === 'ENOENT' || code === 'ENOTDIR') return '';
    throw new HomeError(
      'invalid_config',
      `Cannot read ${home.config} (${message}). Make it a file that you can read.`,
      {
        cause,
      },
    );
  }
}

export function parseConfig(home: Home, text: string): Config {
  const refuse = (problem: string): HomeError =>
    new HomeError('invalid_config', `${home.config} ${problem}. Correct it, or delete it to get the defaults.`);
  if (text.includes('\0')) throw refuse('is not saved as UTF-8');
  // trim() also takes off a BOM.
  if (text.trim() === '') return {};
  let config: unknown;
  try {
    config = JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch (error) {
    throw refuse(`is not valid JSON (${withoutQuotation((error as Error).message, text)})`);
  }
  if (!isObject(config)) throw refuse('must hold one JSON object, such as {"projectDefault": "on"}');
  return config;
}

/** Node quotes the text around a fault, which may be part of a token or a password. This names the line in its place. */
function withoutQuotation(message: string, text: string): string {
  const [, fault = 'Unexpected text', isCutBefore, quoted] =
    /^(?:(Unexpected token '.'), )?(\.\.\.)?"(.*)"(?:\.\.\.)? is not valid JSON$/s.exec(message) ?? [];
  if (quoted === undefined) return message.replace(/\s+/g, ' ');
  const position = text.indexOf(quoted) + (isCutBefore ? QUOTED_BEFORE_FAULT : 0);
  return `${fault.replace(/\s/g, ' ')} near line ${text.slice(0, position).split('\n').length}`;
}
