// Preloaded to hide /proc, so that processes are read through `ps`, as on macOS.
const fs = require('node:fs');

const { existsSync } = fs;
fs.existsSync = (file) => !String(file).startsWith('/proc/') && existsSync(file);
