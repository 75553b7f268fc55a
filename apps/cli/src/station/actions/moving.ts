import type { Subject } from '@crewline/station';
import { styled } from '../../output/view.ts';
import { ListPage } from '../pages/list-page.ts';
import type { Move } from '../pages/page.ts';
import { ReadingPage } from '../pages/reading-page.ts';
import { documentOf, type Document } from '../reading/documents.ts';
import { VIEWS } from '../screens/index.ts';
import type { Line } from '../screens/listing.ts';
import { agent, results } from '../screens/mail.ts';
import { waitingToLand } from '../screens/work.ts';
import type { Station } from '../station.ts';
import type { Action } from './action.ts';

const MOVES: [Move, help: string, ...keys: string[]][] = [
  ['down', 'down', 'j', 'down'],
  ['up', 'up', 'k', 'up'],
  ['left', 'pane to the left', 'h', 'left'],
  ['right', 'pane to the right', 'l', 'right'],
  ['next', 'next pane', 'tab'],
  ['page down', 'a page down', 'ctrl-d', 'page down', 'ctrl-f', ' '],
  ['page up', 'a page up', 'ctrl-u', 'page up', 'ctrl-b'],
  ['top', 'first', 'g', 'home'],
  ['bottom', 'last', 'G', 'end'],
];

export function open(station: Station, subject: Subject): void {
  const { mirror } = station;
  // A task changes hands while it is open, and the keys must act on it as it is shown.
  const current = (): Subject =>
    subject.kind === 'task' ? { ...subject, task: mirror.task(subject.task.id) ?? subject.task } : subject;
  if (subject.kind === 'agent') station.push(new ListPage(mirror, () => agent(mirror, subject.alias)));
  else if (subject.kind === 'landing') station.push(new ListPage(mirror, () => waitingToLand(mirror, subject.key)));
  else station.push(new ReadingPage(current, (width) => documentOf(mirror, subject, width, true)));
}

export const opening: Action = {
  keys: ['enter'],
  label: 'open',
  help: 'open, and mark own mail read',
  plan: (station, subject) => (subject && station.page instanceof ListPage ? () => open(station, subject) : undefined),
};

export const moving: Action[] = [
  {
    keys: ['esc', 'q'],
    label: 'back',
    help: 'back, or drop the filter',
    plan(station) {
      const { page } = station;
      if (page instanceof ListPage && page.filter !== '') return () => (page.filter = '');
      return station.isNested ? () => station.pop() : undefined;
    },
  },
  {
    keys: ['/'],
    label: 'filter',
    help: 'filter these lists',
    plan(station) {
      const { page } = station;
      if (!(page instanceof ListPage)) return undefined;
      const onType = (text: string): void => void (page.filter = text);
      return async () => onType((await station.ask({ label: 'Filter:', text: page.filter, onType })) ?? '');
    },
  },
  {
    keys: ['s'],
    label: 'search',
    help: 'search all mail',
    plan: (station) => () =>
      station.askUntilAccepted({ label: 'Search:' }, async (query) => {
        const found = await station.bus.search({ query });
        station.push(new ListPage(station.mirror, () => results(query, found)));
      }),
  },
  {
    keys: ['q'],
    label: 'quit',
    help: 'quit',
    plan: (station) => (station.isNested ? undefined : () => station.quit()),
  },
  ...VIEWS.map(({ name }, index): Action => ({
    keys: [String(index + 1)],
    help: name,
    plan: (station) => () => station.show(index),
  })),
  ...MOVES.map(([move, help, ...keys]): Action => ({ keys, help, plan: (station) => () => station.page.move(move) })),
];

const ARROWS: Partial<Record<string, string>> = { down: '↓', up: '↑', left: '←', right: '→' };
const LEGEND = [
  ['● ○ ×', 'online, away, gone'],
  ['✉2 ▪3', 'unread mail, reservations'],
];

/** In as many columns as fit. */
export function helpOf(actions: readonly Action[], width: number): Document {
  const entries = [
    ...actions.map(({ keys: [key, other = ''], help }) => [
      [key, other.includes('page') ? '' : (ARROWS[other] ?? other)].join(' '),
      help,
    ]),
    ...LEGEND,
  ];
  const columns = Math.max(1, Math.floor(width / 38));
  const rows = Math.ceil(entries.length / columns);
  const cell = ([keys = '', help = '']: string[] = []): Line => [styled('cyan', keys.padEnd(8)), help.padEnd(30)];
  const lines = Array.from({ length: rows }, (_, row) =>
    Array.from({ length: columns }, (_, column) => cell(entries[column * rows + row])).flat(),
  );
  return { title: 'Keys', lines };
}
