import { randomInt } from 'node:crypto';
import type { View } from '../../engine/view.ts';

const ADJECTIVES =
  `amber bold brisk calm clear cool crisp deft eager fair fleet fond glad gold grand green hardy jolly keen
  kind lively lucky merry mild neat nimble plucky proud quick quiet rosy ruby sharp shy silver sleek snug spry steady sunny
  swift tidy vivid warm wise witty young zesty`.split(/\s+/);

const ANIMALS =
  `badger bee bison crane crow deer dove eel elk falcon finch fox frog gecko goose hare hawk heron ibis jay
  koala lark lemur lynx mole moose moth newt orca otter owl panda pike puma quail raven robin seal sloth stoat swan tapir
  tiger toad trout wolf wren yak`.split(/\s+/);

const TRIES_WITHOUT_NUMBER = 8;

const pick = (words: string[]): string => words[randomInt(words.length)] ?? '';

/** An alias such as `brisk-otter` that nobody has ever had, so no old mail reaches the newcomer. */
export async function unusedAlias(view: View): Promise<string> {
  for (let tries = 0; ; tries++) {
    const number = tries < TRIES_WITHOUT_NUMBER ? '' : `-${randomInt(2, tries * tries)}`;
    const alias = `${pick(ADJECTIVES)}-${pick(ANIMALS)}${number}`;
    if (!(await view.agent(alias))) return alias;
  }
}
