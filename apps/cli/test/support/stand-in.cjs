#!/usr/bin/env node
// Stands in for a harness's process. It is copied under that harness's name, and starts children as the test tells it to.
const { spawn } = require('node:child_process');
const net = require('node:net');
const readline = require('node:readline');

const control = net.connect(process.env.STAND_IN_SOCKET);
const tell = (message) => control.write(`${JSON.stringify(message)}\n`);

if (process.argv[2] === 'queue') {
  control.end(`${JSON.stringify({ queued: process.argv.slice(3), codexHome: process.env.CODEX_HOME })}\n`);
  if (process.argv[4].includes('unknown')) {
    console.error('no such thread');
    process.exitCode = 1;
  }
} else {
  // As a terminal interface does.
  if (process.env.STAND_IN_RAW) process.stdin.setRawMode(true);
  tell({ started: process.pid });
  control.on('close', () => process.exit());
  readline.createInterface(process.stdin).on('line', (typed) => tell({ typed }));
  readline.createInterface(control).on('line', (line) => run(JSON.parse(line)));
}

function run({ id, script, env, cwd, input, socket }) {
  const options = { env: { ...process.env, ...env }, cwd };
  if (socket) {
    // The test's end of this stays open when the stand-in is killed, as a pipe that a sibling inherited would.
    const stdio = net.connect(socket, () => {
      spawn('sh', ['-c', script], { ...options, stdio: [stdio, stdio, 'ignore'] });
      stdio.destroy();
    });
    return;
  }
  const child = spawn('sh', ['-c', script], options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
  child.stdin.on('error', () => undefined).end(input);
  child.on('close', (code) => tell({ id, code, ...output }));
}
