export { abridge, groupBy, remember } from './lists.ts';
export { shortHash } from './short-hash.ts';
export { exactLines, inert, inertJson, inertLines, linesOf, shortened } from './terminal-text.ts';
export { withTimeout } from './with-timeout.ts';
