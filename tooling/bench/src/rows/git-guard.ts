import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { median, millisecondsOf } from '../statistics.ts';
import { CREWLINE, type Row, type Testbed } from '../testbed.ts';

const FILES = 50_000;
const FILES_PER_FOLDER = 100;
const CHANGED_FILES = 20;
const RUNS = 40;

/** Whole hook processes in a large repository, where two agents have changes. */
export async function measureGitGuard(testbed: Testbed): Promise<Row[]> {
  const env = { ...testbed.env, PATH: process.env.PATH };
  const cwd = path.join(testbed.home, 'repository');
  const fileAt = (number: number): string => `src/${Math.floor(number / FILES_PER_FOLDER)}/${number}.js`;
  const git = (...args: string[]): unknown => execFileSync('git', args, { env, cwd });
  for (let number = 0; number < FILES; number++) {
    if (number % FILES_PER_FOLDER === 0)
      fs.mkdirSync(path.dirname(path.join(cwd, fileAt(number))), { recursive: true });
    fs.writeFileSync(path.join(cwd, fileAt(number)), `export const value = ${number};\n`);
  }
  git('init', '--quiet');
  git('add', '.');
  git(
    '-c',
    'user.name=bench',
    '-c',
    'user.email=bench@example.test',
    '-c',
    'gc.auto=0',
    'commit',
    '--quiet',
    '-m',
    'first',
  );

  function hook(agent: string, event: string, fields = {}): string {
    const input = JSON.stringify({ session_id: agent, cwd, hook_event_name: event, ...fields });
    return execFileSync(process.execPath, [CREWLINE, 'hook', 'codex'], { env, input, cwd, encoding: 'utf8' });
  }
  function edit(agent: string, number: number): void {
    fs.appendFileSync(path.join(cwd, fileAt(number)), '// Changed.\n');
    hook(agent, 'PostToolUse', {
      tool_name: 'apply_patch',
      tool_input: { command: `*** Update File: ${fileAt(number)}` },
    });
  }
  function command(event: string, line: string, isDenied = false): void {
    const reply = hook('bo', event, { tool_name: 'Bash', tool_input: { command: line } });
    if (isDenied ? !reply.includes('"deny"') : reply !== '') throw new Error(`To ${line} the hook said: ${reply}`);
  }
  for (const agent of ['ada', 'bo']) hook(agent, 'SessionStart');
  for (let number = 0; number < CHANGED_FILES; number++) edit(number % 2 === 0 ? 'ada' : 'bo', number);

  const work = {
    'git status, in 50,000 files': () => git('status'),
    'A hook with nothing to say, there': () => hook('bo', 'PostToolUse'),
    'Before a command that is not git': () => command('PreToolUse', 'npm test'),
    'After that command': () => command('PostToolUse', 'npm test'),
    'Before git status': () => command('PreToolUse', 'git status'),
    'Before a command that is denied': () => command('PreToolUse', 'git reset --hard', true),
    'Before one that passes, with its snapshot': () => command('PreToolUse', `git checkout -- ${fileAt(1)}`),
    'The end of a turn, with its snapshot': () => hook('bo', 'Stop'),
  };
  const samples = Object.values(work).map((): number[] => []);
  for (let run = 0; run < RUNS; run++) {
    for (const [index, each] of Object.values(work).entries()) {
      // Every snapshot then has something new to save.
      if (index >= samples.length - 2) edit('bo', 1);
      samples[index]?.push(await millisecondsOf(each));
    }
  }
  const taken = fs.readdirSync(path.join(testbed.home, 'snapshots')).length;
  if (taken !== 2 * RUNS) throw new Error(`${taken} snapshots were taken, and not ${2 * RUNS}`);

  const [status = NaN, plain = NaN] = samples.map(median);
  return Object.keys(work).map((name, index) => {
    const ms = median(samples[index] ?? []);
    const ratio =
      index < 4
        ? `${(ms / plain).toFixed(2)} × that hook`
        : `${((ms - plain) / status).toFixed(2)} × git status on top`;
    return { work: name, result: `${ms.toFixed(0)} ms${index < 2 ? '' : `  (${ratio})`}` };
  });
}
