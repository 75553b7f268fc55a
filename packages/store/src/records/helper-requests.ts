import type { HelperAnswer, HelperRequest } from '@crewline/protocol';

/** Something that a person's browser has asked of their helper. It is kept for minutes. */
export interface HelperRequestRecord {
  id: string;
  person: string;
  request: HelperRequest;
  askedAt: number;
  /** A helper has it, so no other may carry it out. */
  isTaken: boolean;
  answer?: HelperAnswer;
}
