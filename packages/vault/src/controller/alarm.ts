/** A wait that a ring ends, also one that came before it. */
export class Alarm {
  #hasRung = false;
  #wake: (() => void) | undefined;

  readonly ring = (): void => {
    this.#hasRung = true;
    this.#wake?.();
  };

  async wait(ms: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    if (!this.#hasRung && ms > 0)
      await new Promise<void>((resolve) => (timer = setTimeout((this.#wake = resolve), ms)));
    clearTimeout(timer);
    this.#hasRung = false;
  }
}
