// What the model does as an agent of `spawn` or `run`. Like the other scripts it remembers nothing: it knows its task
// and its attempt only from the conversation, so a conversation that was not resumed starts again from the first.

const TURN_START = 'Your instructions:';
const TURN_END = 'That is all for now.';

/** Codex answers with what a command has printed so far, unless it is told to wait. */
export const shell = (line) => ({ shell: line, waitMs: 30_000 });
export const write = (file, content) => ({ write: file, content });
/** Claude changes no file that it has not read. */
export const rewrite = (file, content) => [{ read: file }, write(file, content)];
export const complete = (id, note) => ({ tool: 'task', input: { action: 'update', id, status: 'completed', note } });

/**
 * `attemptsOf` gives a list of moves for each attempt at a task, of which the last holds for all later ones. A turn that
 * was cut short is no attempt. `onMove` is awaited before each move, which lets a story bring trouble at an exact step.
 */
export function workerScript(attemptsOf, onMove) {
  return async ({ harness, transcript }) => {
    const told = transcript.filter(({ from }) => from === 'harness').map(({ text }) => text);
    const id = /You (?:hold|review) the task (\w+)/.exec(told.join('\n'))?.[1];
    const attempt = transcript.filter(({ from, text }) => from === 'model' && text === TURN_END).length;
    const start = transcript.findLastIndex(({ from, text }) => from === 'harness' && text.includes(TURN_START));
    const step = transcript.slice(start).filter(({ from }) => from === 'tool').length;

    const attempts = attemptsOf(id, harness);
    const moves = [
      { tool: 'inbox', input: {} },
      ...(id ? [{ tool: 'task', input: { action: 'show', id } }] : []),
      ...(attempts[attempt] ?? attempts.at(-1)).flat(),
    ];
    const move = { ...(moves[step] ?? { say: TURN_END }), id, attempt };
    await onMove?.(move, harness);
    return move;
  };
}
