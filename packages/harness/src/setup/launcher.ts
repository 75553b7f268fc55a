import type { Home } from '@crewline/home';
import { shellQuote, shellUnquote } from '../shell-quote.ts';
import { ASK_SERVER } from './ask-server.ts';
import { RESTORE_VARIABLES } from './variable-copies.ts';

/** The Node and the script that run this build of Crewline. */
export interface Installation {
  node: string;
  script: string;
}

export const LAUNCHER_MODE = 0o700;

/** Words of the shell, since a harness may give its hooks no PATH. */
const USUAL_NODES = [
  '/opt/homebrew/bin/node /usr/local/bin/node /usr/bin/node',
  '"$HOME"/.volta/bin/node "$HOME"/.nvm/versions/node/*/bin/node "$HOME"/.asdf/installs/nodejs/*/bin/node',
  '"$HOME"/.local/share/fnm/aliases/default/bin/node "$HOME"/.local/share/mise/installs/node/*/bin/node',
].join(' \\\n    ');

const IS_NEW_ENOUGH =
  'const [major, minor] = process.versions.node.split("."); process.exit(major * 1000 + +minor >= 20019 ? 0 : 1)';

/** Needs no PATH, and ends in `exec`, so that the harness stays the parent. */
export function launcherScript(home: Home, { node, script }: Installation): string {
  return `#!/bin/sh
# Written by "crewline setup". Harnesses run this file, so that their settings need not change with Node or Crewline.
node=${shellQuote(node)}
script=${shellQuote(script)}
${RESTORE_VARIABLES}
[ -n "$CREWLINE_HOME" ] || CREWLINE_HOME=${shellQuote(home.directory)}
export CREWLINE_HOME

subcommand=$1
give_up() {
  printf 'crewline: %s is gone. Install it again, then run: crewline setup\\n' "$1" >&2
  # Other exit codes from a hook can block the agent.
  [ "$subcommand" = hook ] && exit 0
  exit 1
}

find_node() {
  for candidate in "$(command -v node)" \\
    ${USUAL_NODES}; do
    [ -x "$candidate" ] && "$candidate" -e ${shellQuote(IS_NEW_ENOUGH)} </dev/null >/dev/null 2>&1 &&
      node=$candidate && return
  done
  return 1
}

# Takes only a script for Node, and so never this file, which may be on the PATH too.
find_script() {
  for candidate in "\${node%/*}/crewline" "$(command -v crewline)"; do
    [ -f "$candidate" ] && read -r first_line <"$candidate" && [ "$first_line" = '#!/usr/bin/env node' ] &&
      script=$candidate && return
  done
  return 1
}

[ -x "$node" ] || find_node || give_up "Node ($node)"
[ -f "$script" ] || find_script || give_up "Crewline ($script)"

${ASK_SERVER}
exec "$node" "$script" "$@"
`;
}

/** What a launcher's text names. Undefined for one that set-up did not write. */
export function installationIn(launcher: string): Installation | undefined {
  const [node, script] = (/^node=(.+)\nscript=(.+)$/m.exec(launcher) ?? []).slice(1).map(shellUnquote);
  return node === undefined || script === undefined ? undefined : { node, script };
}
