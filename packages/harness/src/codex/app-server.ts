// Codex shows no dialog while a hook waits. Its app server puts each prompt to all of its clients, and takes the first
// answer, so the sentinel joins as one more.
import net from 'node:net';
import path from 'node:path';
import type { Asked, PromptAnswer } from '@crewline/protocol/wire';
import WebSocket from 'ws';
import type { PromptRequest, Watched } from '../adapter.ts';
import { isFields } from '../setup/fields.ts';
import type { Fields } from '../setup/installer.ts';
import { answersTo, askedOf, askedOfQuestions, questionsIn, withFields } from '../status/asked.ts';
import { parseRecord } from '../status/read-tail.ts';
import { codexFolder } from './folder.ts';
import { patchIn, QUESTION_TOOL } from './rollout.ts';

const INITIALIZE = 'initialize';

/** Resolves when the signal aborts or the connection ends, also where there is no server to connect to. */
export function followPrompts(
  watched: Watched,
  onRequest: (request: PromptRequest) => void,
  signal: AbortSignal,
): Promise<void> {
  const socketPath = path.join(codexFolder(watched.env), 'app-server-control', 'app-server-control.sock');
  const socket = new WebSocket('ws://localhost', {
    createConnection: () => net.connect(socketPath),
    perMessageDeflate: false,
  });
  const send = (message: object): void => socket.send(JSON.stringify(message));
  const open = new Map<unknown, AbortController>();

  function receive({ id, method, params }: Fields): void {
    if (id === INITIALIZE && method === undefined) {
      send({ method: 'initialized' });
      send({ id: 'resume', method: 'thread/resume', params: { threadId: watched.conversation, excludeTurns: true } });
    }
    if (!isFields(params) || params.threadId !== watched.conversation) return;
    if (method === 'serverRequest/resolved') return open.get(params.requestId)?.abort();

    // Any other request is left for the terminal to answer.
    const asked = open.has(id) ? undefined : askedBy(method, params, watched);
    if (!asked) return;
    const closing = new AbortController();
    open.set(id, closing);
    onRequest({
      asked,
      closed: closing.signal,
      answer: (answer) => send({ id, result: resultOf(asked, params, answer) }),
    });
  }

  socket.on('open', () =>
    send({ id: INITIALIZE, method: 'initialize', params: { clientInfo: { name: 'crewline', version: '1' } } }),
  );
  socket.on('message', (data: Buffer) => receive(parseRecord(data.toString()) ?? {}));
  // A close follows every error.
  socket.on('error', () => undefined);
  signal.addEventListener('abort', () => socket.terminate());
  if (signal.aborted) socket.terminate();
  return new Promise((resolve) => socket.on('close', () => resolve()));
}

function askedBy(method: unknown, params: Fields, { transcript }: Watched): Asked | undefined {
  const { command, reason, cwd, additionalPermissions, networkApprovalContext, grantRoot, itemId } = params;
  if (method === 'item/tool/requestUserInput') return askedOfQuestions(questionsIn(params), QUESTION_TOOL);
  if (method === 'item/commandExecution/requestApproval' && typeof command === 'string')
    return askedOf('command', withFields(command, { cwd, reason, additionalPermissions, networkApprovalContext }));
  const patch = method === 'item/fileChange/requestApproval' && transcript ? patchIn(transcript, itemId) : undefined;
  return patch === undefined ? undefined : askedOf('edit', withFields(patch, { reason, grantRoot }));
}

/** The server takes no reason with a denial. */
function resultOf({ kind }: Asked, params: Fields, { decision, text }: PromptAnswer): object {
  if (kind !== 'question') return { decision: decision === 'allow' ? 'accept' : 'decline' };
  const answers = text === undefined ? [] : answersTo(questionsIn(params), text);
  return { answers: Object.fromEntries(answers.map(({ id, answer }) => [id, { answers: [answer] }])) };
}
