import { ReadingPage } from '../pages/reading-page.ts';
import type { Action } from './action.ts';
import { answering } from './answering.ts';
import { helpOf, moving, opening } from './moving.ts';
import { reviewing } from './reviewing.ts';
import { steppingIn } from './stepping-in.ts';

/** In the order of the footer, where the last ones give way on a narrow screen, except for the help. */
export const ACTIONS: readonly Action[] = [
  opening,
  answering,
  ...reviewing,
  ...steppingIn,
  ...moving,
  {
    keys: ['?'],
    label: 'help',
    help: 'these keys',
    plan: (station) => () =>
      station.page instanceof ReadingPage && !station.page.subject
        ? station.pop()
        : station.push(
            new ReadingPage(
              () => undefined,
              (width) => helpOf(ACTIONS, width),
            ),
          ),
  },
];
