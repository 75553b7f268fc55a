import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import type { Environment } from '@crewline/home';
import { BusError } from '@crewline/protocol/wire';
import { readText } from '../input/read-text.ts';

export async function readToken(flag: string | undefined, env: Environment): Promise<string> {
  const given = flag ?? (env.CREWLINE_TOKEN?.trim() ? env.CREWLINE_TOKEN : '-');
  const token = (given === '-' ? await (process.stdin.isTTY ? askUnseen('Token: ') : readText('-')) : given).trim();
  if (token !== '') return token;
  throw new BusError(
    'bad_usage',
    "There is no token. Get one from the bus's operator, and give it at the prompt, on standard input, in CREWLINE_TOKEN or with --token.",
  );
}

/** readline takes the terminal's echo over, and its own goes nowhere. */
function askUnseen(question: string): Promise<string> {
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const lines = createInterface({ input: process.stdin, output, terminal: true });
  process.stderr.write(question);
  return new Promise<string>((resolve, reject) => {
    lines.once('line', resolve).once('close', () => resolve(''));
    lines.once('SIGINT', () => reject(new BusError('interrupted', 'The login was interrupted. Nothing is stored.')));
  }).finally(() => {
    lines.close();
    process.stderr.write('\n');
  });
}
