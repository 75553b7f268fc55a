import type { Mirror } from '@crewline/station';
import { crews } from './crews.ts';
import { files } from './files.ts';
import { home } from './home.ts';
import { journal } from './journal.ts';
import type { Listing } from './listing.ts';
import { threads } from './mail.ts';
import { board } from './work.ts';

export type ListOf = (mirror: Mirror, columns: number) => Listing;

/** In the order of their number keys. */
export const VIEWS: readonly { name: string; listOf: ListOf }[] = [
  { name: 'Home', listOf: home },
  { name: 'Threads', listOf: threads },
  { name: 'Tasks', listOf: board },
  { name: 'Files', listOf: files },
  { name: 'Crews', listOf: crews },
  { name: 'Journal', listOf: journal },
];
