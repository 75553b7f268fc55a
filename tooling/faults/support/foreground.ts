/** A daemon that is the test's own child, with these agents in the project of the world's folder. */
export async function serve(world, aliases: string[], daemon = world.start(['daemon', 'run', '--json'])) {
  await daemon.printed(/"running":true/);
  const caller = { project: { key: world.project, name: 'shop' } };
  await Promise.all(aliases.map((alias) => world.bus.join({ alias }, { caller })));
  return daemon;
}

export const as = (agent: string) => ({ caller: { agent } });
