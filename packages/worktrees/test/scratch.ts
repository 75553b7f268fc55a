import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { findWorkingTree, readHeadCommit } from '@crewline/git';
import { readProcess } from '@crewline/harness';
import { locateHome } from '@crewline/home';
import { onTestFinished } from 'vitest';
import {
  baseOf,
  inspectWorktree,
  logCall,
  readerFor,
  stateOf,
  surveyMachine,
  updateConversation,
} from '../src/index.ts';

/** The disk's clock ticks more coarsely than a hook's. A real hook takes longer to start than this. */
function letClockTick(): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 25);
}

/** A scratch home and repository, with agents whose hooks are played in this process. */
export function createScratch(files: Record<string, string> = { 'a.txt': 'a\n', 'b.txt': 'b\n' }) {
  const top = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'cl-')));
  onTestFinished(() => fs.rmSync(top, { recursive: true, force: true }));
  const root = path.join(top, 'shop');
  const env = {
    PATH: process.env.PATH,
    HOME: top,
    CREWLINE_HOME: path.join(top, 'home'),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_EDITOR: 'true',
  };
  const home = locateHome(env);
  fs.writeFileSync(path.join(top, '.gitconfig'), '[user]\nname = test\nemail = test@example.test\n');

  const sh = (line: string, cwd = root) =>
    execFileSync('bash', ['-c', line], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  function write(name: string, content: string | Buffer, cwd = root) {
    fs.mkdirSync(path.dirname(path.resolve(cwd, name)), { recursive: true });
    fs.writeFileSync(path.resolve(cwd, name), content);
  }
  for (const [name, content] of Object.entries(files)) write(name, content);
  sh('git init -q -b main --template= && git add . && git commit -qm first');

  let calls = 0;
  function agent(alias: string, folder = root) {
    const base = baseOf(home, 'claude', alias);
    updateConversation(base, { alias, process: readProcess(process.pid)?.key, worktree: folder, hasLeft: false });
    function start(command: string) {
      const call = { id: String(++calls), folder, command };
      letClockTick();
      logCall(base, { type: 'start', ...call });
      return {
        id: call.id,
        end() {
          logCall(base, { type: 'end', ...call });
          letClockTick();
        },
      };
    }
    return {
      base,
      folder,
      start,
      /** With no content it deletes the file. */
      edit(name: string, content?: string) {
        const file = path.resolve(folder, name);
        if (content === undefined) fs.rmSync(file);
        else write(file, content);
        const head = readHeadCommit(findWorkingTree(path.dirname(file))?.gitDirectory ?? '');
        const edits = [{ file, stamp: stateOf(file).stamp, head }];
        logCall(base, { type: 'start', id: String(++calls), folder, files: [file] });
        logCall(base, { type: 'end', id: String(calls), folder, files: [file], edits });
        // An edit counts from the next millisecond.
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      },
      run(command: string) {
        const { end } = start(command);
        const result = spawnSync('bash', ['-c', command], { cwd: folder, env, encoding: 'utf8' });
        end();
        return result;
      },
      leave: () => updateConversation(base, { hasLeft: true }),
    };
  }

  function inspect(folder = root) {
    const machine = surveyMachine(env);
    return inspectWorktree(machine, readerFor(machine, findWorkingTree(folder)!));
  }

  return {
    top,
    root,
    env,
    home,
    sh,
    agent,
    inspect,
    write,
    /** As the person, some time after any agent's call. */
    save(name: string, content: string) {
      letClockTick();
      write(name, content);
      letClockTick();
    },
    read: (name: string) => fs.readFileSync(path.resolve(root, name), 'utf8'),
    configure: (settings: object) => write(home.config, JSON.stringify(settings)),
    /** Each changed file's editors. */
    changes: (folder = root) =>
      Object.fromEntries(
        inspect(folder)
          .record.files.filter(({ state }) => state === 'changed')
          .map((file) => [file.path, file.editors.map((editor) => editor.agent ?? 'unknown').join()]),
      ),
  };
}
