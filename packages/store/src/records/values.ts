export interface ValueRecord {
  project: string;
  key: string;
  /** Null once deleted. The record stays, so that a revision never comes twice. */
  value: string | null;
  author: string;
  revision: number;
  updatedAt: number;
}
