/** `total` is unknown while the files are being found. */
export interface Progress {
  done: number;
  total?: number;
}
