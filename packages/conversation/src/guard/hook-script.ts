import { shellQuote } from '@crewline/harness';

export const CONFIG_SECTION = 'crewline.guard';
export const LAUNCHER_KEY = `${CONFIG_SECTION}.launcher`;

const BLOCK = /^# >>> crewline guard\b.*?^# <<< crewline guard\r?\n/ms;
const SHELL_SHEBANG = /^#![ \t]*(?:\S*\/env[ \t]+(?:-S[ \t]+)?|\S*\/)(?:ba|da|a|k|z)?sh(?:[ \t].*)?\n/;

/**
 * The launcher's path comes from the repository's own config, so these lines can sit in a tracked or a shared hook.
 * They hold under `sh -eu`, and git puts itself on a hook's PATH.
 */
const GUARD = `# >>> crewline guard: does nothing in a clone where "crewline guard install" has not been run
if crewline_launcher=$(git config --local --get ${LAUNCHER_KEY}); then
  if [ -x "$crewline_launcher" ]; then
    "$crewline_launcher" guard check </dev/null || {
      [ $? -ne 5 ] || exit 5
      echo 'crewline: This commit was not checked for reserved files.' >&2
    }
  else
    echo "crewline: $crewline_launcher is gone, so this commit was not checked for reserved files." >&2
  fi
fi
# <<< crewline guard
`;

/** A hook where there was none. */
export const OWN_HOOK = `#!/bin/sh\n${GUARD}# Written by "crewline guard install".\n`;

/** A hook that goes on to the one that was moved to a folder beside its own. */
export function chainingHook(keptFolderName: string): string {
  return `${OWN_HOOK}earlier_hook="\${0%/*}"/../${shellQuote(keptFolderName)}/pre-commit
[ ! -x "$earlier_hook" ] || exec "$earlier_hook" "$@"
`;
}

/** Git gives a script without a shebang to the shell. */
export function isShellScript(text: string): boolean {
  return !text.startsWith('#!') || SHELL_SHEBANG.test(text);
}

export function hasGuard(text: string): boolean {
  return BLOCK.test(text);
}

/** The guard goes first, since the script may end in `exit` or `exec`. */
export function withGuard(text: string): string {
  return text.replace(hasGuard(text) ? BLOCK : /^(?:#!.*\r?\n)?/, (found) => (hasGuard(found) ? GUARD : found + GUARD));
}

export function withoutGuard(text: string): string {
  return text.replace(BLOCK, '');
}
