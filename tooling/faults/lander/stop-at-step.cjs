// Preloaded into a lander. It names each step on standard error, and suspends the lander at the one in STOP_AT.
const childProcess = require('node:child_process');
const fs = require('node:fs');
const net = require('node:net');

const { STOP_AT: stopAt, CREWLINE_HOME: home } = process.env;
const counts = new Map();

function step(name) {
  counts.set(name, (counts.get(name) ?? 0) + 1);
  const numbered = `${name} ${counts.get(name)}`;
  fs.writeSync(2, `step: ${numbered}\n`);
  if (numbered !== stopAt) return;
  fs.writeSync(2, 'stopped\n');
  process.kill(process.pid, 'SIGSTOP');
}

/** Makes a step before and after each call that `nameOf` has a name for. */
function watch(owner, method, nameOf) {
  const real = owner[method];
  owner[method] = function (...args) {
    const name = nameOf(...args);
    if (name) step(`before ${name}`);
    const result = real.apply(this, args);
    if (name === 'the check') fs.writeSync(2, `group: ${result.pid}\n`);
    if (name) step(`after ${name}`);
    return result;
  };
}

/** A git command that only reads leaves the same state as the step before it. */
const WRITING = ['clone', 'checkout', 'merge', 'unpack-objects', 'update-ref'];

watch(childProcess, 'spawnSync', (command, args) => {
  const verb = command === 'git' && args.find((word) => WRITING.includes(word));
  return verb && `git ${verb}`;
});
watch(childProcess, 'spawn', (command) => command === '/bin/sh' && 'the check');
watch(net.Socket.prototype, 'write', (data) => {
  const kind = /"outcome":\{"kind":"(\w+)"/.exec(String(data))?.[1];
  return kind && `the report ${kind}`;
});

const isOwn = (file) => String(file).startsWith(`${home}/landing/`);
watch(fs, 'readlinkSync', (file) => isOwn(file) && 'reading the lock');
watch(fs, 'symlinkSync', (_target, file) => isOwn(file) && 'writing the lock');
watch(fs, 'writeFileSync', (file) => isOwn(file) && 'marking the check');
watch(fs, 'rmSync', (file) => isOwn(file) && 'a removal');
watch(fs.promises, 'rm', (file) => isOwn(file) && 'clearing up');
