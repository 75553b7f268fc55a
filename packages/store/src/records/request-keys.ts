/** A write that was accepted under an idempotency key. */
export interface RequestKeyRecord {
  caller: string;
  key: string;
  fingerprint: string;
  /** What its rule needs to give the first answer again, such as a message's id. */
  outcome: string;
}
