export { Output } from '../../../apps/cli/src/output/output.ts';
export { createProgram } from '../../../apps/cli/src/program/create-program.ts';
