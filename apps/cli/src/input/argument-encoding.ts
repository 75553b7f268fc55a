import fs from 'node:fs';
import { decodeText } from '@crewline/protocol/wire';

const RAW_ARGUMENTS = '/proc/self/cmdline';

/** Node puts U+FFFD in place of an argument's bad bytes. Where the system shows the real ones, they are refused. */
export function checkArgumentEncoding(args: readonly string[]): void {
  if (args.some((arg) => arg.includes('\uFFFD')) && fs.existsSync(RAW_ARGUMENTS)) {
    decodeText(fs.readFileSync(RAW_ARGUMENTS), 'An argument');
  }
}
