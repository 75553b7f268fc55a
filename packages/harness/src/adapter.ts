export type Environment = Record<string, string | undefined>;

/** Everything that Crewline knows about one coding agent. */
export interface HarnessAdapter {
  name: string;
  /** Variables that are set in the commands that it runs, and nowhere else. */
  markers: readonly string[];
  /** The variable that holds the id of the conversation, if it has one. */
  conversationVariable?: string;
}
