// Claims and completes tasks until it is killed. With a number, it kills itself while it holds that many-th task.
import { createClient } from '@crewline/client';

const [alias, diesAt] = process.argv.slice(2);
const bus = createClient({ caller: { agent: alias } });

for (let count = 1; ; count++) {
  const { task } = await bus.claimTask({ lease: '2s', wait: 600 });
  if (count === Number(diesAt)) process.kill(process.pid, 'SIGKILL');
  await bus.updateTask({ id: task.id, status: 'completed' }).catch((error) => {
    // On a loaded machine a live worker can lose its lease too.
    if (error.code !== 'task_refused') throw error;
  });
}
