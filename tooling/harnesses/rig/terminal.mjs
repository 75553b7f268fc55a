import { setTimeout as delay } from 'node:timers/promises';
import { expect } from 'vitest';
import { PROGRAMS } from '../programs/index.mjs';

/** An Enter that follows text sooner than this is taken for part of a paste, and nothing shows when that has passed. */
const PASTE_WINDOW_MS = 400;

/** Starts a coding agent in this pane, and gives what a person at its keyboard can do. */
export async function startTerminal({ harness, args = '', pane, model, isFirst }) {
  const shows = (pattern) => expect.poll(pane.screen).toMatch(pattern);

  async function enter(text) {
    await pane.write(text);
    await shows(text);
    await delay(PASTE_WINDOW_MS);
    await pane.press('Enter');
  }

  /** Types a prompt, and waits for the model's last move of that turn. */
  async function prompt(text, meanwhile) {
    const before = model.stepsOf(harness).length;
    await enter(text);
    await meanwhile?.();
    await expect
      .poll(() =>
        model
          .stepsOf(harness)
          .slice(before)
          .some(({ move }) => move.say),
      )
      .toBe(true);
  }

  const { readyScreen, trustDialog, interruptKeys = ['Escape'] } = PROGRAMS[harness];
  await enter(`${harness} ${args}`.trim());
  if (trustDialog && isFirst) {
    await shows(trustDialog.screen);
    // A key that comes just after the dialog opens is dropped.
    const pressAndLook = async () => {
      const screen = await pane.screen();
      if (!trustDialog.chosen.test(screen)) await pane.press('Down');
      return screen;
    };
    await expect.poll(pressAndLook, { interval: 1000 }).toMatch(trustDialog.chosen);
    await pane.press('Enter');
  }
  await shows(readyScreen);
  /** Waits until the model has been handed this mail and has said so. */
  const reads = (body) => shows(`I read: ${body}`);

  async function interrupt() {
    for (const key of interruptKeys) {
      await pane.press(key);
      await delay(PASTE_WINDOW_MS);
    }
  }

  return { ...pane, harness, shows, enter, prompt, reads, interrupt };
}
