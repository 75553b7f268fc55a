// A capsule holds all that it runs, so each of this crew's has a copy of this file.
import { spawnSync } from 'node:child_process';

/** Runs a `crewline task` command as this member, and gives the task. */
export function task(args, input = '') {
  const run = spawnSync('crewline', ['--json', 'task', ...args], { input, encoding: 'utf8', maxBuffer: Infinity });
  if (!run.stdout) throw run.error ?? new Error(`crewline ended without an answer. ${run.stderr}`);
  const { task, error } = JSON.parse(run.stdout);
  if (error?.code === 'task_not_completed') return error.details.task;
  if (error) throw new Error(error.message);
  return task;
}

/** Takes one task after another. What `work` returns completes it, and what `work` throws fails it. */
export function serve(work) {
  for (;;) {
    const { id, title } = task(['claim', '--wait']);
    console.log(`${id}: ${title}`);
    try {
      task(['update', id, 'completed', '--note', '-'], work(title));
    } catch (error) {
      console.error(`${id}: ${error.message}`);
      // A task that was cancelled meanwhile cannot fail any more, which is no reason to stop serving.
      spawnSync('crewline', ['task', 'update', id, 'failed', '--note', '-'], { input: error.message });
    }
  }
}
