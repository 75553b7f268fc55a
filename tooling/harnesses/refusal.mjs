/** Its message names the cause and the next step, so it is shown without a stack. */
export class Refusal extends Error {}
