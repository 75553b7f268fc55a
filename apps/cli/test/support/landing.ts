import fs from 'node:fs';
import path from 'node:path';
import { expect } from 'vitest';
import { createWorld } from './world.ts';

/** It fails while any .txt file holds the word "broken". */
export const CHECK = '! grep -rn --include="*.txt" broken .';

/** A repository on `main` with one commit, and agents that each work in a worktree of their own. */
export async function landingWorld(...aliases) {
  const world = createWorld();
  fs.writeFileSync(path.join(world.root, '.gitconfig'), '[user]\nname = test\nemail = test@example.test\n');
  async function sh(line, cwd = world.project) {
    const { code, stdout, stderr } = await world.shell(line, { cwd });
    expect(code, stderr).toBe(0);
    return stdout.trim();
  }
  await sh('git init -q -b main && echo first > shared.txt && git add . && git commit -qm first');

  async function agent(alias) {
    const cwd = path.join(world.root, alias);
    await sh(`git worktree add -q ${cwd}`);
    const options = { cwd, env: { CREWLINE_AGENT: alias } };
    await world.json(['join', alias], { cwd });
    const self = {
      cwd,
      sh: (line) => sh(line, cwd),
      json: (...args) => world.json(args, options),
      failure: (...args) => world.failure(args, options),
      mail: async () => (await world.run(['read'], options)).stdout,
      commit: (file, text) =>
        self.sh(
          `mkdir -p $(dirname ${file}); echo ${text} > ${file}; git add -A; git commit -qm ${file}; git rev-parse HEAD`,
        ),
      complete: async (id, ...more) => (await self.json('task', 'update', id, 'completed', ...more)).task,
      /** Gives itself a task that lands, and completes it with one commit. */
      async submit(file, text = 'fine', ...flags) {
        const { id } = (await world.json(['task', 'create', alias, `Write ${file}`, '--land', ...flags])).task;
        await self.json('task', 'claim', id);
        await self.commit(file, text);
        return self.complete(id);
      },
    };
    return self;
  }
  const agents = {};
  for (const alias of aliases) agents[alias] = await agent(alias);

  return {
    ...world,
    ...agents,
    sh,
    async land() {
      const { code, stdout } = await world.run(['land', '--json']);
      return { code, ...JSON.parse(stdout) };
    },
    statusOf: async (id) => (await world.bus.task({ id })).task.status,
    needs: async () => (await world.bus.overview({})).needs.map(({ kind, reason }) => `${kind} ${reason}`),
    /** The subjects on the landing branch's own line, oldest first. */
    landedLog: async (branch = 'crewline/landed') =>
      (await sh(`git log --reverse --first-parent --format=%s ${branch}`)).split('\n'),
  };
}
