import fs from 'node:fs';
import path from 'node:path';
import { CHECK, landingWorld } from './landing.ts';

/** A repository with a check, on a machine whose `claude` and `codex` are stand-ins. */
export async function workerWorld(...aliases) {
  const world = await landingWorld(...aliases);
  const bin = path.join(world.root, 'bin');
  for (const name of ['claude', 'codex']) {
    fs.cpSync(path.join(import.meta.dirname, 'worker-stand-in.cjs'), path.join(bin, name));
    fs.chmodSync(path.join(bin, name), 0o755);
  }
  // No real harness may be found, so the PATH has only these, Node, git and the system's own programs.
  const tools = path.join(world.root, 'tools');
  fs.mkdirSync(tools);
  for (const name of 'node git sh env cat grep sleep rm touch mkdir dirname readlink ps tmux test find sort cksum sed basename uname'.split(
    ' ',
  ))
    await world.shell(`ln -s "$(command -v ${name})" ${tools}/${name}`);
  world.env.PATH = `${bin}:${tools}`;

  const config = path.join(world.home, 'config.json');
  await world.json(['project', 'set', 'check', CHECK]);
  const configure = (settings) =>
    fs.writeFileSync(config, JSON.stringify({ ...JSON.parse(fs.readFileSync(config, 'utf8')), ...settings }));
  configure({ recovery: { firstRetrySeconds: 1, cushionSeconds: 1 } });

  const turnsFile = path.join(world.root, 'turns.jsonl');
  return {
    ...world,
    configure,
    turns: () =>
      fs.existsSync(turnsFile) ? fs.readFileSync(turnsFile, 'utf8').trim().split('\n').map(JSON.parse) : [],
    /** Each item is a title and the lines below it. It is kept outside the checkout. */
    plan(items) {
      const file = path.join(world.root, 'PLAN.md');
      fs.writeFileSync(
        file,
        items.map(([title, ...lines]) => `- [ ] ${title}\n${lines.map((line) => `  ${line}\n`).join('')}`).join(''),
      );
      return file;
    },
    /** Waits until a stand-in has said that it hangs. */
    async hanging(id) {
      for await (const { task, status } of world.bus.events({ after: 0 }))
        if (
          task === id &&
          status === 'claimed' &&
          (await world.bus.task({ id })).task.history.at(-1).note === 'Hanging.'
        )
          return;
    },
  };
}
