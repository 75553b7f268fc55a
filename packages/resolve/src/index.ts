export type { Candidate } from './candidate.ts';
export { ResolveError, type ResolveErrorCode } from './resolve-error.ts';
export { resolveAliasExact, resolveTarget } from './resolve-target.ts';
