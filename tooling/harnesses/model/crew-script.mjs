// What the model does as a crew's member: it hands its task on to the member that it may call, and signs the result.

export const ROLE = 'Answer the roll call.';

const task = (action, input) => ({ tool: 'task', input: { action, ...input } });

/** `told` is all that the harness has said, `results` all that tools have, and `result` only the latest of that. */
export function memberMove({ told, results, result }) {
  if (result === '') return { tool: 'inbox', input: {} };
  if (/No (more )?unread mail/.test(result)) return task('claim');

  const name = /You are ([\w-]+), (?:the entry|a) member/.exec(told)[1];
  const callee = /mail or tasks to ([\w-]+) and user/.exec(told)?.[1];
  const [, own] = [...results.matchAll(new RegExp(`Task (\\S+): claimed, holder ${name}\\b`, 'g'))].at(-1) ?? [];
  const [, id, status] = /Task (\S+): (\w+)/.exec(result) ?? [];
  const finish = (note) => task('update', { id: own, status: 'completed', note: `Present: ${note}` });

  if (id === undefined || (id === own && status === 'completed'))
    return told.includes('inbox tool with a wait') ? { tool: 'inbox', input: { wait: 45 } } : { say: 'Done.' };
  if (id === own) return callee ? task('create', { to: callee, title: 'Who is there?' }) : finish(name);
  const present = /Present: (.+)/.exec(result)?.[1];
  return present ? finish(`${name}, ${present}`) : task('show', { id, wait: 45 });
}
