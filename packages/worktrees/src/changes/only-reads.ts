import type { Command } from '@crewline/shell';

const READERS = new Set(
  `[ basename cat cmp crewline cut date df diff dirname du echo egrep export false fd file find grep head jq less ls
  md5sum nl printf ps pwd read realpath rg set sha256sum sleep stat tail test tr tree true type uniq wait wc
  which`.split(/\s+/),
);
const GIT_READERS = /^(add|blame|branch|commit|diff|fetch|grep|log|ls-files|push|rev-parse|show|status)$/;

/** These run the tool or the script that follows them, as in `npx vitest`, `cargo test` and `python -m pytest`. */
const LAUNCHERS =
  /^(bazel|bunx?|bundle|cargo|deno|dotnet|go|gradlew?|just|make|mix|mvn|np[mx]|pnpm|poetry|python[\d.]*|swift|uv|yarn)$/;
const TEST_RUNNERS = /^(jest|mocha|pytest|rspec|test(:.+)?|unittest|vitest)$/;
const WRITING_OPTIONS = /^(-delete|-u|--update\S*|--fix|--write)$/;

/** Whether a command is taken to write no file but through a redirection. */
export function onlyReads({ program, args }: Command): boolean {
  if (program === 'sed') return !args.some((arg) => /^(-[a-zA-Z]*i|--in-place)/.test(arg));
  const operands = args.filter((arg, at) => !arg.startsWith('-') && !/^-[Cc]$/.test(args[at - 1] ?? ''));
  const [subcommand = ''] = operands.filter((arg) => arg !== 'run' && arg !== 'exec');
  if (program === 'git') return GIT_READERS.test(subcommand);
  if (program === 'crewline' && subcommand === 'snapshot') return false;
  const isTest = TEST_RUNNERS.test(LAUNCHERS.test(program) ? subcommand : program);
  return (program === '' || READERS.has(program) || isTest) && !args.some((arg) => WRITING_OPTIONS.test(arg));
}
