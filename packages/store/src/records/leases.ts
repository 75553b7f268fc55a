/** It runs from the latest of `runsFrom`, its holder's last call and its holder's going away. */
export interface Lease {
  ms: number;
  runsFrom: number;
}
