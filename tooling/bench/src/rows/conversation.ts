import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { CREWLINE, withTestbed, type Row } from '../testbed.ts';

/** Each harness is played by a process of its own, since hooks and MCP servers know a conversation by their parent. */
export async function* measureConversation(): AsyncGenerator<Row> {
  for (const harness of ['claude', 'codex', 'gemini']) {
    yield* await withTestbed(async ({ env, home, clientAs }) => {
      await clientAs('peer');
      const program = fork(path.join(import.meta.dirname, 'harness.mjs'), [harness, CREWLINE], { env, cwd: home });
      const [rows] = (await Promise.race([once(program, 'message'), once(program, 'exit')])) as [unknown];
      if (!Array.isArray(rows)) throw new Error(`The stand-in for ${harness} failed.`);
      await once(program, 'exit');
      return rows as Row[];
    });
  }
}
