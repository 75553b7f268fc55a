/** A reason not to connect that trying again will not fix. Its message is the cause, and never quotes a secret. */
export class Refusal extends Error {
  readonly step: string;

  constructor(cause: string, step: string) {
    super(cause);
    this.step = step;
  }
}
