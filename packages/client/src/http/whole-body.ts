/** Above any answer of a daemon, and just short of the longest text that Node can hold. */
const LONGEST_ANSWER = 500 * 1024 * 1024;
const LONGEST_REFUSAL = 16 * 1024 * 1024;

/** Gathers a body that is needed whole, and throws once it is too long to be a daemon's. */
export class WholeBody {
  readonly #pieces: Buffer[] = [];
  #bytes = 0;

  add(pieces: Buffer[], status: number): void {
    // Tiny chunks would each cost an object, and keep all the bytes that they came with.
    const piece = pieces.length > 1 ? Buffer.concat(pieces) : pieces[0];
    if (!piece) return;
    const limit = status === 200 ? LONGEST_ANSWER : LONGEST_REFUSAL;
    if ((this.#bytes += piece.length) > limit) throw new Error(`its answer is over ${limit} bytes`);
    this.#pieces.push(piece);
  }

  text(): string {
    return Buffer.concat(this.#pieces).toString();
  }
}
