export { isKnown, UNKNOWN } from './expand.ts';
export { listCommands, type Command, type ShellContext } from './list-commands.ts';
