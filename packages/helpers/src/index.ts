export { abridge, groupBy } from './lists.ts';
export { inert, inertJson, inertLines, linesOf } from './terminal-text.ts';
export { withTimeout } from './with-timeout.ts';
