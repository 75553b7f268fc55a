import type { Bus, Token } from '@crewline/protocol/wire';
import type { Finding } from '../finding.ts';

export interface Reached {
  /** It never starts or replaces a daemon. */
  bus: Bus;
  isLocal: boolean;
  /** How long its workers may take over their first look, if it has only just started. */
  settleMs: number;
  /** What a remote bus takes the caller for. */
  token?: Token;
}

export interface Outcome {
  findings: Finding[];
  /** Or else why not. */
  reached: Reached | string;
}
