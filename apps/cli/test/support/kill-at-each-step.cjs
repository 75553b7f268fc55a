// Loaded into a daemon. It kills it just before and just after each change to the root, at one new such point a run.
const fs = require('node:fs');

const { KILL_IN: root, KILL_LOG: log } = process.env;

function passOrDie(point) {
  if (fs.readFileSync(log, 'utf8').includes(`${point}\n`)) return;
  fs.appendFileSync(log, `${point}\n`);
  process.kill(process.pid, 'SIGKILL');
}

for (const name of ['linkSync', 'renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    const file = String(name === 'rmSync' ? args[0] : args[1]);
    if (!file.startsWith(root) || file.endsWith('.tmp')) return real(...args);
    passOrDie(`before ${name} ${file}`);
    const result = real(...args);
    passOrDie(`after ${name} ${file}`);
    return result;
  };
}
