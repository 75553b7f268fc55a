#!/usr/bin/env node
// Stands in for a headless Claude Code or Codex. Each turn is recorded, and then does what its task's body says.
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const { HOME, CREWLINE_TASK: id, CREWLINE_AGENT: alias, CREWLINE_PORT: port } = process.env;
const harness = path.basename(process.argv[1]);
const args = process.argv.slice(2);
const prompt = process.stdin.isTTY ? args.at(-1) : fs.readFileSync(0, 'utf8');
const crewline = (...words) => JSON.parse(spawnSync('crewline', ['--json', ...words], { encoding: 'utf8' }).stdout);

const turns = path.join(HOME, 'turns.jsonl');
const earlier = fs.existsSync(turns) ? fs.readFileSync(turns, 'utf8').trim().split('\n').map(JSON.parse) : [];
const isReview = prompt.includes('You review');
fs.appendFileSync(
  turns,
  `${JSON.stringify({ id, alias, harness, args, prompt, isReview, port, cwd: process.cwd(), pid: process.pid })}\n`,
);
if (harness === 'codex') console.log(JSON.stringify({ type: 'thread.started', thread_id: `thread-of-${alias}` }));
crewline('read');

const task = id && crewline('task', 'show', id).task;
const turn = earlier.filter((each) => each.id === id && each.isReview === isReview).length;
/** A body has a line for each turn, and its last line holds for all later ones. */
const stepOf = (name) => {
  const lines = task.body.split('\n').filter((line) => line.startsWith(`${name}: `));
  return (lines[turn] ?? lines.at(-1))?.slice(name.length + 2);
};

if (!task) crewline('send', 'user', `I was told: ${prompt}`);
else if (isReview)
  crewline('task', ...(stepOf('review') === 'rework' ? ['rework', id, '--note', 'Again.'] : ['approve', id]));
else {
  const step = stepOf('turn') ?? 'write';
  if (step.startsWith('fail ')) {
    console.log(step.slice('fail '.length));
    process.exit(1);
  }
  if (step === 'crash') process.kill(process.pid, 'SIGKILL');
  if (step === 'denied') {
    const denial = { tool_name: 'Bash', tool_input: { command: 'npm install' } };
    console.log(JSON.stringify({ type: 'result', result: 'I may not.', permission_denials: [denial] }));
    process.exit(0);
  }
  if (step.startsWith('only '))
    process.exit(spawnSync('sh', ['-c', step.slice('only '.length)], { stdio: 'inherit' }).status);
  if (step === 'write' || step === 'hang') fs.writeFileSync(`${id}.txt`, 'fine\n');
  if (step.startsWith('sh ')) spawnSync('sh', ['-c', step.slice('sh '.length)], { stdio: 'inherit' });
  if (step !== 'hang') crewline('task', 'update', id, 'completed', '--note', `Turn ${turn}.`);
  else {
    crewline('task', 'update', id, 'claimed', '--note', 'Hanging.');
    setInterval(() => undefined, 1000);
  }
}
