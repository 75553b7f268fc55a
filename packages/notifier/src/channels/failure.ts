/** Why a notification did not arrive. No part of it holds a secret of its destination. */
export interface Failure {
  /** A clause that starts with "it", without a full stop. */
  cause: string;
  fix: string;
  /** How long the destination asked to be left alone. */
  retryAfterMs?: number;
}
