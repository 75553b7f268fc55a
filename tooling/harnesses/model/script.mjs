// What the model does. It has no memory and no view of the bus, so whatever it acts on, a harness really sent it.
import { memberMove, ROLE } from './crew-script.mjs';

export const NOTICE = /\[Crewline\] \d+ unread messages? from .+?\. Call the crewline inbox tool\./;
export const QUESTION = 'Which port does the API use?';
export const ANSWER = 'The API listens on port 8417.';

/** What a person can type. Anything else is answered with "Done." */
export const PROMPTS = {
  greet: 'Good morning.',
  askCodex: 'Ask Codex about the port.',
  listAgents: 'List the agents.',
  whoami: 'Ask the shell who you are.',
  join: 'Join from the shell.',
  write: 'Write the file',
  delegate: 'Have a subagent',
  background: 'In the background, make',
  holdTurn: 'Think for a long time.',
  touch: 'Ask before you make',
  patchOutside: 'Ask before you write outside.',
  question: 'Ask me about the colour.',
  plan: 'Show me the plan.',
  claim: 'Claim a task and keep it.',
  run: 'Run the line',
};

export const SLOW_MAIL = 'Think this over for a long time.';

export const PLAN = '1. Paint the shop.';

const RECOVERY = /\[Crewline\] Your last turn was cut short/;
const COLOUR = {
  id: 'colour',
  header: 'Colour',
  question: 'Which colour?',
  options: [
    { label: 'Red', description: 'Warm' },
    { label: 'Blue', description: 'Cool' },
  ],
};

/** `news` is the end of the transcript, after the model's last move. A held move waits until the story releases it. */
export function nextMove({ transcript, news }) {
  const told = textFrom('harness', news);
  const result = textFrom('tool', news);

  const everTold = textFrom('harness', transcript);
  if (everTold.includes(ROLE)) return memberMove({ told: everTold, results: textFrom('tool', transcript), result });

  const inBackground = new RegExp(`${PROMPTS.background} (\\S+\\.txt)`).exec(told)?.[1];
  if (inBackground) return { subagent: `${PROMPTS.touch} ${inBackground}`, inBackground: true };
  const errand = new RegExp(`${PROMPTS.delegate} use the (tool|command)`).exec(told)?.[1];
  if (errand) return { subagent: `Look at the mail by ${errand}.` };
  if (told.includes('Look at the mail by tool.')) return { tool: 'inbox', input: {} };
  if (told.includes('Look at the mail by command.')) return { shell: 'cd . && crewline read' };
  if (told.includes(PROMPTS.holdTurn)) return { say: 'Done thinking.', isHeld: true };
  if (told.includes(PROMPTS.askCodex) || told.includes(PROMPTS.listAgents)) return { tool: 'agents', input: {} };
  if (told.includes(PROMPTS.whoami)) return { shell: 'crewline whoami --json' };
  const [, shell, folder] = new RegExp(`${PROMPTS.run} «(.+?)»(?: in (\\S+))?`).exec(told) ?? [];
  if (shell) return { shell, folder };
  if (told.includes(PROMPTS.join)) return { shell: 'crewline join --json' };
  if (told.includes(PROMPTS.write)) return { write: new RegExp(`${PROMPTS.write} (\\S+\\.txt)`).exec(told)[1] };
  const touched = new RegExp(`${PROMPTS.touch} (\\S+\\.txt)`).exec(told)?.[1];
  if (touched) return { shell: `touch ${touched}; sleep 6`, asksFirst: true };
  if (told.includes(PROMPTS.patchOutside)) return { write: '../outside.txt' };
  if (told.includes(PROMPTS.question)) return { question: COLOUR };
  if (told.includes(PROMPTS.plan)) return { write: /\S+\/plans\/[\w-]+\.md/.exec(everTold)[0], content: PLAN };
  if (/\/plans\/[\w-]+\.md/.test(result) && !/approved/.test(result)) return { leavesPlanMode: true };
  if (told.includes(PROMPTS.claim) || RECOVERY.test(told)) return { tool: 'task', input: { action: 'claim' } };
  const leftOver = /has gone from this worktree and left the task (\w+)/.exec(told)?.[1];
  if (leftOver) return { tool: 'task', input: { action: 'claim', id: leftOver } };
  if (NOTICE.test(told)) return { tool: 'inbox', input: {} };

  const claimed = /Task (\S+): claimed/.exec(result)?.[1];
  if (claimed && RECOVERY.test(everTold))
    return { tool: 'task', input: { action: 'update', id: claimed, status: 'completed', note: 'Counted.' } };
  if (result.includes(SLOW_MAIL)) return { say: 'Done thinking.', isHeld: true };
  const codex = /^([\w-]+): .*\bcodex\b/im.exec(result)?.[1];
  if (codex && everTold.includes(PROMPTS.askCodex)) {
    return { tool: 'send', input: { to: [codex], kind: 'question', body: QUESTION } };
  }
  const message = /^Message (\w+) from /m.exec(result)?.[1];
  if (message && result.includes(QUESTION))
    return { tool: 'reply', input: { id: message, body: ANSWER }, isHeld: true };
  if (message) return { say: `I read: ${/^(.+)\n+<\/peer-text-/m.exec(result)?.[1]}` };
  return { say: 'Done.' };
}

function textFrom(source, entries) {
  return entries
    .filter(({ from }) => from === source)
    .map(({ text }) => text)
    .join('\n');
}
