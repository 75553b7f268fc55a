import type { Value } from './value.ts';

/** In characters, unless a single row has more. */
const MAX_PIECE_BYTES = 4_000_000;
const MAX_ROWS = 5000;

export function* inPieces(rows: Iterable<Value[]>): Generator<Value[][]> {
  let piece: Value[][] = [];
  let size = 0;
  for (const row of rows) {
    piece.push(row);
    for (const value of row) size += typeof value === 'string' ? value.length : 0;
    if (size < MAX_PIECE_BYTES && piece.length < MAX_ROWS) continue;
    yield piece;
    [piece, size] = [[], 0];
  }
  if (piece.length > 0) yield piece;
}
