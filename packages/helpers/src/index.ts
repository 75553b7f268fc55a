export { abridge, groupBy } from './lists.ts';
export { exactLines, inert, inertJson, inertLines, linesOf, shortened } from './terminal-text.ts';
export { withTimeout } from './with-timeout.ts';
