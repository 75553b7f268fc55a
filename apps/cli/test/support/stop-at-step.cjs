// Loaded into a command. It signals it just before its Nth change to a name in the home, drafts aside.
const fs = require('node:fs');

const { CREWLINE_HOME: home, STOP_AT: step, STOP_WITH: signal = 'SIGKILL' } = process.env;
let steps = 0;

for (const name of ['linkSync', 'renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    const file = String(name === 'rmSync' ? args[0] : args[1]);
    const isStep = file.startsWith(home) && !file.includes('draft') && (name !== 'rmSync' || fs.existsSync(file));
    if (isStep && ++steps === Number(step)) {
      fs.writeSync(2, 'stopping\n');
      process.kill(process.pid, signal);
    }
    return real(...args);
  };
}
