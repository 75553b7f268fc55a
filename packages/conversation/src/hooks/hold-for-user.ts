import fs from 'node:fs';
import path from 'node:path';
import { folderOf } from '../hook-server/registration.ts';
import type { Answer } from './answer-event.ts';
import type { Hook } from './read-hook.ts';

/** Keeps a text for the user until the turn's end, where the harness would drop it before that. Gives those that are due. */
export function holdForUser({ adapter, event, harness, host }: Hook, answers: readonly Answer[]): Answer | undefined {
  if (!adapter.tellsUserOnlyAtTurnEnd || !harness) return undefined;
  const texts = answers.flatMap(({ reply }) => reply?.toUser ?? []);
  try {
    const file = path.join(folderOf(host, harness), 'held');
    if (event.moment === 'turn_end' && fs.existsSync(file)) {
      const toUser = fs.readFileSync(file, 'utf8').trimEnd();
      fs.unlinkSync(file);
      return { reply: { toUser }, fallback: toUser };
    }
    if (event.moment !== 'turn_end' && texts.length > 0) {
      fs.mkdirSync(path.dirname(file), { recursive: true, mode: 0o700 });
      fs.appendFileSync(file, `${texts.join('\n')}\n`);
    }
  } catch {
    // A home that cannot be written is reported by every hook, and so at the turn's end too.
  }
  return undefined;
}
