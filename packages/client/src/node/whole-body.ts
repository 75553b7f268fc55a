import { checkBodySize } from '../core/transport.ts';

/** Gathers a body that is needed whole, and throws once it is too long to be a daemon's. */
export class WholeBody {
  readonly #pieces: Buffer[] = [];
  #bytes = 0;

  add(pieces: Buffer[], status: number): void {
    // Tiny chunks would each cost an object, and keep all the bytes that they came with.
    const piece = pieces.length > 1 ? Buffer.concat(pieces) : pieces[0];
    if (!piece) return;
    checkBodySize(status, (this.#bytes += piece.length));
    this.#pieces.push(piece);
  }

  text(): string {
    return Buffer.concat(this.#pieces).toString();
  }
}
