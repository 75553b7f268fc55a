export * from './wire.ts';
export type { ParsedInput } from './bus.ts';
export { operations } from './operations/index.ts';
export { parseInput, parseVaultCommand } from './parse-input.ts';
export { aliasSchema } from './schemas/agent.ts';
export { daemonStatusSchema, errorBodySchema } from './schemas/daemon.ts';
