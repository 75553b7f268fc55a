export { covers } from './covers.ts';
export { escapePattern, unescapePattern } from './escape.ts';
export { foldCase } from './fold-case.ts';
export { overlaps } from './overlaps.ts';
export { parsePattern, type Pattern } from './parse-pattern.ts';
