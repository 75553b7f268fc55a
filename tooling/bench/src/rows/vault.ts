import fs from 'node:fs';
import path from 'node:path';
import { median, millisecondsOf } from '../statistics.ts';
import { BODY, type Row, type Testbed } from '../testbed.ts';

const SIZES = [100, 10_000];
const WARM_UP = 50;
const SAMPLES = 300;

/** One command, from its submission to its outcome, in a small vault and a large one by turns. */
export async function measureVault({ env, operator }: Testbed): Promise<Row[]> {
  for (const size of SIZES) {
    const folder = path.join(env.HOME ?? '', `vault-${size}`);
    fs.mkdirSync(path.join(folder, 'tasks'), { recursive: true });
    for (let index = 0; index < size; index++) {
      const text = `---\ntask_identifier: n${index}\nstatus: backlog\n---\n${BODY}\n`;
      fs.writeFileSync(path.join(folder, 'tasks', `Note ${index}.md`), text);
    }
    while ((await operator.addVault({ name: `vault-${size}`, folder })).vault.state === 'starting');
  }

  const times = SIZES.map((): number[] => []);
  for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
    for (const [side, size] of SIZES.entries()) {
      const target = { targetVault: `vault-${size}`, taskIdentifier: `n${(sample * 37) % size}` };
      const command = { operation: 'increment-frontmatter', field: 'votes', delta: 1, ...target } as const;
      const ms = await millisecondsOf(() => operator.submitVaultCommand(command));
      if (sample >= WARM_UP) times[side]?.push(ms);
    }
  }
  const [small = NaN, large = NaN] = times.map(median);
  return [
    {
      work: 'A command in a 10,000-note vault',
      result: `${large.toFixed(1)} ms  (${(large / small).toFixed(2)} × a 100-note one)`,
    },
  ];
}
