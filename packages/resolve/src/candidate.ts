/** What resolution needs to know about one agent. */
export interface Candidate {
  readonly alias: string;
  /** The empty string is a project like any other. */
  readonly project: string;
  /** Empty when the agent has none. */
  readonly label: string;
  /** Somebody set the label on purpose. One that was derived can change unnoticed, so it is no address. */
  readonly labelManual: boolean;
  /** The agent has left. Its alias still takes mail for its return, but its label describes nobody. */
  readonly departed: boolean;
}

export function answersToLabel(candidate: Candidate, label: string): boolean {
  return label !== '' && candidate.label === label && candidate.labelManual && !candidate.departed;
}
