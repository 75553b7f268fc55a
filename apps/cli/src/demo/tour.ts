import path from 'node:path';
import { shellQuote } from '@crewline/harness';
import { findProgram } from '@crewline/source-ladder';
import { styled, type Block } from '../output/view.ts';
import { scenes } from './scenes.ts';
import { Stage, type Print } from './stage.ts';

/** Plays every scene, and gives the titles of those that it played. */
export async function runTour(print: Print, interrupted: AbortSignal): Promise<string[]> {
  const stage = new Stage(print);
  const played: string[] = [];
  try {
    await print(styled('bold', 'A tour of Crewline, in a home that is thrown away afterwards'));
    for (const { title, needs, play } of scenes) {
      if (interrupted.aborted) return played;
      if (needs !== undefined && !findProgram(needs, process.env)) {
        await print('', styled('yellow', `Left out, since ${needs} is not installed: ${title}`));
        continue;
      }
      await print('', styled('green', `${played.length + 1}. ${title}`));
      // Ctrl-C reaches a scene's commands too, which then fail.
      await play(stage).catch((error: unknown) => {
        if (!interrupted.aborted) throw error;
      });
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
    '  In a repository, leave them with a plan:',
    styled('cyan', `    ${crewline} project set check "npm test"`),
    styled('cyan', `    ${crewline} run PLAN.md --harness claude,codex`),
    '  Or open them as usual, tell one to ask another something, and follow along or step in:',
    styled('cyan', `    ${crewline} watch`),
    styled('cyan', `    ${crewline} send @all "Please commit what you have."`),
  ];
}
