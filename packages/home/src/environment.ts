/** The variables of a process, such as `process.env`. */
export type Environment = Record<string, string | undefined>;
