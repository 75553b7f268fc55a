export { covers, coversSpelling, spellingOf } from './covers.ts';
export { escapePattern, unescapePattern } from './escape.ts';
export { foldCase } from './fold-case.ts';
export { overlapCost, overlaps } from './overlaps.ts';
export { parsePattern, type Pattern } from './parse-pattern.ts';
