// A harness takes these for the user's own words, so they hold ids and the person's settings, and no agent's text.

export function workPrompt(
  task: string,
  { check, commitsForIt }: { check: string | undefined; commitsForIt: boolean },
): string {
  return [
    `You hold the task ${task}, and nobody is watching. You work through the Crewline tools.`,
    `- Read it with the task tool (show ${task}), and call the inbox tool. Then do it, in this folder only.`,
    check !== undefined && `- The project's check is: ${check}. It must pass.`,
    commitsForIt
      ? '- Leave your changes as they are. They are committed for you when you complete the task.'
      : '- Commit your work.',
    `- End with the task tool: update ${task} to completed, with the result as its note.`,
    '- If you are denied something that you need, or need an answer, update it to blocked and say what.',
    '- Then end your turn. You are started again if there is more to do.',
  ]
    .filter(Boolean)
    .join('\n');
}

export function reviewPrompt(task: string): string {
  return [
    `You review the task ${task}, and nobody is watching. This folder has its commit. Change nothing.`,
    `- Call the inbox tool, and read the task and its change with the task tool (show ${task}, diff ${task}).`,
    '- Answer with the task tool: approve it, or rework it with a note that says what must change.',
    '- Then end your turn.',
  ].join('\n');
}

export function nextPrompt(task: string | undefined, conflicts: number | undefined): string {
  return [
    'Call the crewline inbox tool, and act on what it holds.',
    conflicts === 0 && 'The landing branch has been merged into this folder for you.',
    conflicts !== undefined &&
      conflicts > 0 &&
      `The landing branch has been merged into this folder for you, and has left conflict markers in ${conflicts} ${conflicts === 1 ? 'file' : 'files'}. Edit those away.`,
    task !== undefined && `If you still hold the task ${task}, finish it and complete it with the task tool.`,
  ]
    .filter(Boolean)
    .join('\n');
}
