// Preloaded to fail as a Seatbelt sandbox on macOS does, which has no /proc and refuses to run `ps`.
require('./without-procfs.cjs');
const childProcess = require('node:child_process');

const { execFileSync } = childProcess;
childProcess.execFileSync = (program, ...rest) => {
  if (program !== '/bin/ps') return execFileSync(program, ...rest);
  throw Object.assign(new Error('spawnSync /bin/ps EPERM'), { code: 'EPERM' });
};
