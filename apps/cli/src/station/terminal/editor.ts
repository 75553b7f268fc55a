import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import type { Environment } from '@crewline/home';
import { decodeText } from '@crewline/protocol/wire';
import type { Terminal } from './terminal.tsx';

/** The text as the person's editor leaves it. What it saved is kept even if it then failed, since nothing is sent yet. */
export async function editText(
  terminal: Terminal,
  env: Environment,
  text: string,
): Promise<{ text: string; fault?: string }> {
  const editor = env.VISUAL || env.EDITOR || 'vi';
  let file = '';
  try {
    file = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-')), 'message.md');
    fs.writeFileSync(file, text);
    // As git does: the variable may hold flags, and the path stays an argument.
    const failure = await terminal.lend(['/bin/sh', '-c', `${editor} "$1"`, 'editor', file], env);
    const edited = decodeText(fs.readFileSync(file), 'What the editor saved')
      .replace(/^\uFEFF/, '')
      .trimEnd();
    fs.rmSync(path.dirname(file), { recursive: true, force: true });
    return { text: edited, fault: failure && `${editor} ${failure}. Check $${env.VISUAL ? 'VISUAL' : 'EDITOR'}.` };
  } catch (error) {
    return { text, fault: `${(error as Error).message} ${file === '' ? '' : `It is in ${file}.`}` };
  }
}
