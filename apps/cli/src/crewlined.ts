import path from 'node:path';

// The daemon alone: `crewline daemon run`, with the same flags.
process.argv.splice(2, 0, 'daemon', 'run');
const entry = path.join(import.meta.dirname, 'crewline.cjs');
process.getBuiltinModule('node:module').createRequire(entry)(entry);
