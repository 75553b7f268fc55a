import path from 'node:path';
import { shellQuote } from '@crewline/harness';
import { styled, type Block } from '../output/view.ts';
import { scenes } from './scenes.ts';
import { Stage, type Print } from './stage.ts';

/** Plays every scene, and gives the titles of those that it played. */
export async function runTour(print: Print, interrupted: AbortSignal): Promise<string[]> {
  const stage = new Stage(print);
  const played: string[] = [];
  try {
    await print(styled('bold', 'A tour of Crewline, in a home that is thrown away afterwards'));
    for (const { title, play } of scenes) {
      if (interrupted.aborted) return played;
      await print('', styled('green', `${played.length + 1}. ${title}`));
      await play(stage);
      played.push(title);
    }
  } finally {
    await stage.strike();
  }
  await print('', ...nextSteps(path.resolve(process.argv[1] ?? 'crewline')));
  return played;
}

function nextSteps(program: string): Block[] {
  const crewline = shellQuote(program);
  return [
    styled('bold', 'To use it for real'),
    '  Connect Claude Code, Codex and your other agents. It shows each change and asks first:',
    styled('cyan', `    ${crewline} setup`),
    '  Open them as usual, tell one to ask another something, and follow along or step in:',
    styled('cyan', `    ${crewline} watch`),
    styled('cyan', `    ${crewline} send @all "Please commit what you have."`),
  ];
}
