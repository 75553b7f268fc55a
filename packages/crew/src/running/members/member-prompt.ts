import type { MemberPlan } from '../plan-crew.ts';

/** A capsule's prompt, with what its member has to know of the crew. */
export function promptFor({ name, calls, entry }: MemberPlan, role: string): string {
  const callees = calls.length > 0 ? `${calls.join(', ')} and user` : 'user';
  return [
    role.trim(),
    '',
    `You are ${name}, ${entry ? 'the entry member' : 'a member'} of a crew, and you work through the Crewline tools.`,
    `- You may send mail or tasks to ${callees}, and reply to any mail. user is the person.`,
    '- Start with the inbox tool, and then the task tool: list with only "mine". You may be in the middle of a task.',
    '- Claim a task before you work on it. End it with an update to completed or failed, with the whole result as its note.',
    '- After giving a task, wait for its result with show and a wait, again and again if need be.',
    '- If a task must wait for an answer, update it to needs_input or blocked.',
  ].join('\n');
}
