import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { CREWLINE } from './world.ts';

const SHOW = `#!/bin/sh
printf 'shown%s' "$1"; shift 2; printf '|%s' "$@"; echo '|end'`;

/** How each starts, the file that it reads first, and what the manual says to put there. */
const SHELLS = {
  bash: ['bash --rcfile "$HOME/.bashrc" -i', '.bashrc', `eval "$(crewline completion bash)"; PS1='ready> '`],
  zsh: ['zsh -d -i', '.zshrc', `bindkey -e; eval "$(crewline completion zsh)"; PS1='ready> '`],
  fish: [
    'fish -i',
    '.config/fish/config.fish',
    `crewline completion fish > ~/.config/fish/completions/crewline.fish
    set -g fish_autosuggestion_enabled 0
    function fish_prompt; echo 'ready> '; end`,
  ],
};

export const hasShell = (shell) => process.platform === 'linux' && !spawnSync(shell, ['--version']).error;

/** A real shell on a pseudo-terminal, with the completions loaded. */
export async function openShell({ root, env, launch }, shell) {
  const [command, startFile, startText] = SHELLS[shell];
  // Without the last two, fish starts reading every manual page in the background.
  const generated = ['.cache', '.local/share'].map((folder) => `${folder}/fish/generated_completions`);
  for (const folder of ['bin', '.config/fish/completions', ...generated])
    fs.mkdirSync(path.join(root, folder), { recursive: true });
  fs.symlinkSync(CREWLINE, path.join(root, 'bin/crewline'));
  fs.writeFileSync(path.join(root, 'bin/show'), SHOW, { mode: 0o755 });
  fs.writeFileSync(path.join(root, startFile), `${startText}\n`);

  const terminal = launch('script', ['-qefc', `stty cols 200 rows 40; exec ${command}`, '/dev/null'], {
    env: {
      PATH: `${root}/bin:${env.PATH}`,
      SHELL: '/bin/sh',
      TERM: 'dumb',
      LANG: 'C.UTF-8',
      CREWLINE_COMPLETION_TIMEOUT: '50s',
    },
  });
  await terminal.printed(/ready>/);
  let count = 0;

  return {
    /** Types this after `crewline`, Tabs included, and gives the arguments that Enter would then have passed. */
    async type(keys) {
      const id = ++count;
      terminal.child.stdin.write(`crewline ${keys}\x01show ${id} \r`);
      const shown = new RegExp(`shown${id}\\|(.*)\\|end[^]*ready>`);
      return shown.exec(await terminal.printed(shown))[1].split('|');
    },
    /** Ends it, so that it writes no history into a home that is being removed. Gives all that it printed. */
    async close() {
      terminal.child.stdin.write('exit\r');
      return (await terminal.done).stdout;
    },
  };
}
