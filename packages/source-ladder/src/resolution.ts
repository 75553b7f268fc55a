/** 0 the user's override, 1 an own module, 2 discovery, 3 a foreign provider, 4 the dialogue. */
export type Stage = 0 | 1 | 2 | 3 | 4;

export type Status =
  'resolved' | 'override_missing' | 'module_present_not_callable' | 'adapter_error' | 'proposed' | 'not_found';

/** Free in form. An override is as it was stored, and an adapter's is what its program printed. */
export type Source = Record<string, unknown>;

export interface Candidate {
  path: string;
  /** The parts of the role that its name holds. */
  matchedTerms: string[];
  /** A foreign provider's word on where it comes from. */
  originNote?: string;
}

/** What a provider has found. */
export interface Finding {
  status: Exclude<Status, 'override_missing' | 'proposed'>;
  message: string;
  source?: Source;
  path?: string;
  origin?: string;
}

export interface DiscoveryReport {
  /** Names that were looked at. */
  entries: number;
  /** There may be more of these than candidates. */
  matches: number;
  stoppedEarly: boolean;
  unreadable: { path: string; reason: string }[];
}

export interface Resolution {
  role: string;
  stage: Stage;
  status: Status;
  source: Source | null;
  /** Where the source is, absolute, if it is a file or a folder. */
  path: string | null;
  origin: string;
  message: string;
  /** Proposals. None counts until it is confirmed. */
  candidates: Candidate[];
  dialog: { where: string; ifUnknown: string } | null;
  /** Null unless roots were searched. */
  discovery: DiscoveryReport | null;
}
