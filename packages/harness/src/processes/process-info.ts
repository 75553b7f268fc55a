export interface ProcessInfo {
  pid: number;
  parent: number;
  /** The pid with the process's start, so that a later process with the same pid is never taken for it. */
  key: string;
  command: string[];
  /** False where the system joins the arguments with spaces, so that each word of a prompt looks like an argument. */
  isCommandExact: boolean;
  isSuspended: boolean;
  hasTerminal: boolean;
  /** The device of its terminal, if it runs in the foreground there. Known only where the command is not exact. */
  foregroundTerminal?: string;
}

/** A system's way to look at its processes. Each method may throw. */
export interface ProcessSource {
  /** Undefined for one that has ended and that its parent has not collected. */
  read: (pid: number) => ProcessInfo | undefined;
  /** The names of the variables that had a value when it started. The values may be secrets, and are not given. */
  listVariables: (pid: number) => string[];
  listParents: () => [pid: number, parent: number][];
}

/** Matches the name of a program whose first argument is the script that it runs. */
export const INTERPRETER = /^(node(js)?\d*|bun)$/;
export const SHELL = /^-?(ba|da|z|k|fi|a|tc)?sh$/;
