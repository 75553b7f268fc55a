import type { ErrorBody } from '@crewline/protocol';
import type { SearchHit, SearchQuery } from '../../queries.ts';

export interface SearchFiles {
  file: string;
  searchFile: string;
}

/** Every request brings the index up to date. One with a query then answers it. */
export interface SearchRequest {
  id: number;
  files: SearchFiles;
  query?: SearchQuery;
}

/** Has the thread close its files and end. */
export const END = 'end';

export type SearchResponse = { id: number } & ({ hits: SearchHit[] } | ErrorBody);
