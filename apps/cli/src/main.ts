import { runProgram } from './program/run-program.ts';

// Exits outright, since a server that was told to stop may still have handles open. Every write has been awaited.
void runProgram(process.argv.slice(2), process.env).then((exitCode) => process.exit(exitCode));
