import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { asNewUser } from './new-user.mjs';

const QUESTION = 'Which port\0 do you use?';
const ANSWER = 'Port\0 8080';

/**
 * Two agents exchange mail that holds a NUL. The daemon stops between the question and its reading.
 * @param {string} bin The folder of the installed commands.
 * @param {() => void} [whileStopped]
 */
export function exchangeMail(bin, whileStopped) {
  return asNewUser(bin, async ({ home, run }) => {
    /** @type {(from: string, to: string, body: string) => Promise<string>} */
    const send = (from, to, body) => {
      fs.writeFileSync(path.join(home, 'body'), body);
      return run('sh', '-c', `crewline send ${to} - --as ${from} < body`);
    };
    /** @type {(reader: string) => Promise<string[]>} */
    const read = async (reader) => {
      /** @type {{ messages: { body: string }[] }} */
      const { messages } = JSON.parse(await run('crewline', 'read', '--as', reader, '--json'));
      return messages.map(({ body }) => body);
    };

    await run('crewline', 'join', 'ada');
    await run('crewline', 'join', 'bo');
    await send('ada', 'bo', QUESTION);
    await run('crewline', 'daemon', 'stop');
    whileStopped?.();
    assert.deepEqual(await read('bo'), [QUESTION]);
    await send('bo', 'ada', ANSWER);
    assert.deepEqual(await read('ada'), [ANSWER]);
  });
}
