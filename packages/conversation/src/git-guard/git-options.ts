import { parseArgs } from 'node:util';

export interface GitOptions {
  /** Whether any of these was given, each by its first name in the spec. */
  has: (...names: string[]) => boolean;
  count: (name: string) => number;
  value: (...names: string[]) => string | undefined;
  /** The words before `--`. */
  operands: string[];
  /** The words after it. Undefined if there is no `--`. */
  paths: string[] | undefined;
}

/**
 * Reads a subcommand's arguments as git does. The spec lists the options that matter, as in `force|f message|m=`, where
 * `=` marks one that takes a value. Any other is passed over.
 */
export function readOptions(spec: string, args: string[]): GitOptions {
  const declared = spec.split(' ').map((item) => {
    const [name = '', short] = item.replace(/=$/, '').split('|');
    const type = item.endsWith('=') ? ('string' as const) : ('boolean' as const);
    return [name, { type, ...(short !== undefined && { short }) }] as const;
  });
  const names = declared.map(([name]) => name);
  // Git takes the start of a long option for the whole.
  const inFull = (arg: string): string =>
    arg.replace(/^--([\w-]{2,})/, (given, start: string) => {
      const [only, ...others] = names.includes(start) ? [] : names.filter((name) => name.startsWith(start));
      return only !== undefined && others.length === 0 ? `--${only}` : given;
    });
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  const { tokens } = parseArgs({
    args: args.slice(0, end).map(inFull),
    options: Object.fromEntries(declared),
    strict: false,
    tokens: true,
  });
  const given = (wanted: string[]): { value?: string }[] =>
    tokens.filter((token) => token.kind === 'option').filter(({ name }) => wanted.includes(name));
  return {
    has: (...wanted) => given(wanted).length > 0,
    count: (name) => given([name]).length,
    value: (...wanted) => given(wanted).at(-1)?.value,
    operands: tokens.flatMap((token) => (token.kind === 'positional' ? token.value : [])),
    paths: end < args.length ? args.slice(end + 1) : undefined,
  };
}
