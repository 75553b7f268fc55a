/** What a reviewer or a lander does with a task that is completed. */
export type Answer = 'approve' | 'rework' | 'move' | 'land' | 'return';

/** One call, as its client saw it. `began` and `ended` are steps of one counter that all clients share. */
export interface Entry {
  client: string;
  call: 'send' | 'fetch' | 'mark' | 'create' | 'claim' | 'give back' | 'complete' | 'reserve' | 'release' | Answer;
  /** The body, title, task or pattern that it was about. */
  subject?: string;
  /** Of the message or task that it made, or the messages that it showed or marked. */
  ids?: string[];
  /** The error's code, unless it was acknowledged. */
  error?: string;
  began: number;
  ended: number;
}

/** What the bus holds at the end. */
export interface FinalState {
  deliveries: { id: string; alias: string; body: string; created: string; isRead: boolean; isWithdrawn?: boolean }[];
  tasks: { id: string; title: string; status: string; holder: string | null }[];
  reservations: { holder: string; pattern: string }[];
  events: { type: string; task?: string; status?: string; by?: string; holder?: string; pattern?: string }[];
}

/** What is reserved, with the files that each covers, so that the checker needs none of the product's matching. */
export const PATTERNS: Record<string, string[]> = {
  'src/**': ['src/a.ts', 'src/b.ts', 'src/notes.md'],
  'src/a.ts': ['src/a.ts'],
  'src/b.ts': ['src/b.ts'],
  '**/*.md': ['src/notes.md', 'docs/a.md', 'docs/b.md'],
  'docs/a.md': ['docs/a.md'],
  'docs/b.md': ['docs/b.md'],
  'package.json': ['package.json'],
};
