const SLICE_LENGTH = 64 * 1024;

/** The JSON of plain data in pieces, of which none takes long to make. */
export function* jsonPieces(value: unknown, depth = 3): Generator<string> {
  if (typeof value === 'string' && value.length > SLICE_LENGTH) {
    yield '"';
    // A cut between the halves of a surrogate pair leaves two escapes, which read as the pair again.
    for (let start = 0; start < value.length; start += SLICE_LENGTH)
      yield JSON.stringify(value.slice(start, start + SLICE_LENGTH)).slice(1, -1);
    yield '"';
  } else if (depth === 0 || typeof value !== 'object' || value === null) {
    yield JSON.stringify(value ?? null);
  } else if (Array.isArray(value)) {
    yield '[';
    for (const [index, item] of value.entries()) {
      if (index > 0) yield ',';
      yield* jsonPieces(item, depth - 1);
    }
    yield ']';
  } else {
    yield '{';
    for (const [index, [key, item]] of Object.entries(value)
      .filter(([, one]) => one !== undefined)
      .entries()) {
      yield `${index > 0 ? ',' : ''}${JSON.stringify(key)}:`;
      yield* jsonPieces(item, depth - 1);
    }
    yield '}';
  }
}
