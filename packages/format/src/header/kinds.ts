export const KIND_BRAINSTORM = 'brainstorm';
export const KIND_REVIEW_REQUEST = 'review_request';
export const KIND_REVIEW_RESPONSE = 'review_response';
export const KIND_QUESTION = 'question';
export const KIND_ANSWER = 'answer';
export const KIND_DECISION = 'decision';
export const KIND_STATUS = 'status';
export const KIND_TODO = 'todo';

export const KINDS = [
  KIND_BRAINSTORM,
  KIND_REVIEW_REQUEST,
  KIND_REVIEW_RESPONSE,
  KIND_QUESTION,
  KIND_ANSWER,
  KIND_DECISION,
  KIND_STATUS,
  KIND_TODO,
] as const;

export type Kind = (typeof KINDS)[number];

/** A message needs no kind, so an empty or absent one is valid too. */
export function isValidKind(kind: string | undefined): kind is Kind | '' | undefined {
  return !kind || KINDS.some((known) => known === kind);
}

/** A copy of {@link KINDS} that the caller may change. */
export function validKinds(): Kind[] {
  return [...KINDS];
}

/** The kinds on one line, for help texts. */
export function validKindsList(): string {
  return KINDS.join(', ');
}
