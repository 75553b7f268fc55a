const VERSION = '0.1.0';

const ROSTER = `roster_version: 1

members:
  - name: lead
    capsule: lead
    version: ${VERSION}
    entry: true # takes the crew's tasks
  - name: worker
    capsule: worker
    version: ${VERSION}

# Who may call whom. A reply needs no rule.
reachability:
  - from: lead
    to: [worker]
`;

const SERVES_PEERS = `
# Other members may give it tasks.
exports:
  peer_tasks:
    accept: true
`;

const manifest = (name: string, exports = ''): string => `name: ${name}
version: ${VERSION}
${exports}
# Every member needs this once one may call another.
network:
  authentication:
    scheme: bearer

# For a coding agent, replace \`command\` with \`harness: claude\` and \`prompt: prompt.md\`.
crewline:
  command: [node, main.mjs]
`;

const script = (work: string): string => `import { spawnSync } from 'node:child_process';

${work}

/** Runs a \`crewline task\` command as this member, and gives the task. */
function task(args, input = '') {
  const run = spawnSync('crewline', ['--json', 'task', ...args], { input, encoding: 'utf8', maxBuffer: Infinity });
  if (!run.stdout) throw run.error ?? new Error(\`crewline ended without an answer. \${run.stderr}\`);
  const { task, error } = JSON.parse(run.stdout);
  if (error) throw new Error(error.details.task?.history?.at(-1).note ?? error.message);
  return task;
}

for (;;) {
  const claimed = task(['claim', '--wait']);
  console.log(\`\${claimed.id}: \${claimed.title}\`);
  try {
    task(['update', claimed.id, 'completed', '--note', '-'], work(claimed));
  } catch (error) {
    console.error(\`\${claimed.id}: \${error.message}\`);
    spawnSync('crewline', ['task', 'update', claimed.id, 'failed', '--note', '-'], { input: error.message });
  }
}
`;

const LEAD = `/** Hands the task to the worker, and gives its answer as the result. */
function work({ title, body }) {
  const { id } = task(['create', '--', 'worker', title, ...(body ? ['-'] : [])], body);
  return \`The worker says: \${task(['wait', id]).history.at(-1).note}\`;
}`;

const WORKER = `/** Put the real work here. What it returns completes the task, and what it throws fails it. */
function work({ title, body }) {
  const words = (body || title).trim().split(/\\s+/).length;
  return \`I counted \${words} \${words === 1 ? 'word' : 'words'}.\`;
}`;

export const STARTER_CAPSULES = ['lead', 'worker'].map((capsule) => ({ capsule, version: VERSION }));

/** The roster is last, so that it never names a capsule that is not there. */
export const STARTER_FILES: Record<string, string> = {
  'capsules/lead/murmur.yaml': manifest('lead'),
  'capsules/lead/main.mjs': script(LEAD),
  'capsules/worker/murmur.yaml': manifest('worker', SERVES_PEERS),
  'capsules/worker/main.mjs': script(WORKER),
  'roster.yaml': ROSTER,
};
