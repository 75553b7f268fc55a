/** The variables that are not the daemon's settings. A test holds this list to the names in the product's source. */
export const VARIABLES = {
  CREWLINE_HOME: 'The folder of the state: an absolute path of at most 91 bytes. By default `~/.crewline`.',
  CREWLINE_AGENT: 'The alias to act or join as. `--as` outranks it.',
  CREWLINE_URL:
    'The address of a remote bus. It outranks any [login](../teams.md), and never falls back to the local bus.',
  CREWLINE_TOKEN: 'The bearer token for that bus, or that of a crew member.',
  CREWLINE_WORKSPACE: 'The folder that `crewline mcp` works in, if it exists. Set-up has Cursor fill it in.',
  CREWLINE_HOOK_TIMEOUT: 'Gives hooks longer than their usual second, such as `3s`.',
  CREWLINE_HARNESS_PID: "Set for a hook by Crewline's plugin: the process of its harness.",
  CREWLINE_COMPLETION_TIMEOUT: 'How long a Tab waits for the bus, such as `3s`. By default one second.',
  CREWLINE_TAB_LINE: 'Set by the completion scripts: the command line up to the cursor.',
  CREWLINE_TAB_WORD: "Set by bash's completion script: the word that bash will replace.",
  CREWLINE_TITLE: "Set for a [notification](../notifications.md)'s command: the title.",
  CREWLINE_BODY: "Set for a notification's command: one line for each need.",
  CREWLINE_CREW: "Set for a [crew](../crews.md)'s member: the crew's id.",
  CREWLINE_MEMBER: "Set for a crew's member: its name in the roster.",
  CREWLINE_SUPERVISOR: 'Set for an agent that Crewline started: the process that starts each of its turns.',
  CREWLINE_CHECK: "Set for a project's [check](../landing.md#the-check), whose commands then act as an agent.",
  CREWLINE_LINK: "Set for a [notification's command](../notifications.md#commands): the address of its card.",
  CREWLINE_TASK: 'Set for a [worker](../run.md): the id of the task that it holds.',
  CREWLINE_ALLOWED_COMMANDS:
    "Set for a worker on Copilot CLI: the check's commands, a line each, which its hook approves.",
  CREWLINE_PORT: 'Set in a new worktree and for a check: a TCP port that was free.',
  CREWLINE_CAPSULE: "Set for a crew's member: its unpacked capsule.",
};
