export type ResolveErrorCode = 'unknown_target' | 'ambiguous_target' | 'other_project';

/** A target that does not mean exactly one agent. The message gives the cause, the candidates and the next step. */
export class ResolveError extends Error {
  override readonly name = 'ResolveError';
  readonly code: ResolveErrorCode;
  /** The target as the caller gave it. */
  readonly given: string;
  /** Targets to use instead, once each and in UTF-8 byte order. Empty for `unknown_target`. */
  readonly candidates: readonly string[];

  constructor(code: ResolveErrorCode, given: string, candidates: readonly string[] = [], message?: string) {
    const listed = [...new Set(candidates)].sort(compareBytes);
    super(message ?? explain(code, JSON.stringify(given), listed.map((name) => JSON.stringify(name)).join(', ')));
    this.code = code;
    this.given = given;
    this.candidates = listed;
  }
}

function explain(code: ResolveErrorCode, given: string, candidates: string): string {
  switch (code) {
    case 'unknown_target':
      return `No agent answers to ${given}. List the agents, then use an alias or a label that was set on purpose.`;
    case 'ambiguous_target':
      return `${given} is the label of several agents: ${candidates}. Use the alias of the one you mean.`;
    case 'other_project':
      return `No agent in your project has the label ${given}. To reach another project, name it in full: ${candidates}.`;
  }
}

function compareBytes(left: string, right: string): number {
  return Buffer.compare(Buffer.from(left), Buffer.from(right));
}
