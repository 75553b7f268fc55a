// A harness that removes variables from what it runs still sets those that an entry asks for. The entry asks for a copy
// under another name, and the launcher restores the variable from that. Asking under its own name would blank a value
// that the harness loads after it has filled the entry in, as Gemini CLI does with a `.env` file.

const COPIED = ['CREWLINE_HOME', 'CREWLINE_URL', 'CREWLINE_TOKEN', 'CREWLINE_AGENT', 'CREWLINE_HOOK_TIMEOUT'];

/** An entry's `env`. The harness fills in each value as it reads its settings, so the file holds only names. */
export const VARIABLE_COPIES = Object.fromEntries(COPIED.map((name) => [`${name}_COPY`, `\${${name}:-}`]));

/** Lines for the launcher. Without a copy a variable stays unset, which shows that it may have been removed. */
export const RESTORE_VARIABLES = COPIED.map(
  (name) => `[ -z "\${${name}_COPY+set}" ] || export ${name}="\${${name}:-$${name}_COPY}"`,
).join('\n');
