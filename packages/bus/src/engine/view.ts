import type { AgentRecord, StoreReader } from '@crewline/store';
import type { Clock } from './clock.ts';

/** The state that a rule looks at: what is committed, or in a batch that and the plans accepted so far. */
export interface View {
  readonly now: number;
  /** Told of each call by an agent that is away. */
  readonly onCall: (alias: string) => void;
  agent(alias: string): Promise<AgentRecord | undefined>;
  read<T>(query: (store: StoreReader) => Promise<T>): Promise<T>;
}

export function committedView(store: StoreReader, clock: Clock, onCall: View['onCall']): View {
  return {
    onCall,
    get now() {
      return clock.now();
    },
    agent: async (alias) => (await store.findAgents([alias]))[0],
    read: (query) => query(store),
  };
}
