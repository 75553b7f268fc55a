export { covers } from './covers.ts';
export { escapePattern, unescapePattern } from './escape.ts';
export { overlaps } from './overlaps.ts';
export { parsePattern, type Pattern } from './parse-pattern.ts';
