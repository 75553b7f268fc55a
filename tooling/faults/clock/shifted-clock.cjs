// Preloaded into a daemon: its time of day is off by the milliseconds in a file. Timers go on, as in a real jump.
const fs = require('node:fs');

const realNow = Date.now;
Date.now = () => realNow() + Number(fs.readFileSync(process.env.CLOCK_SHIFT_FILE, 'utf8'));
globalThis.Date = new Proxy(Date, {
  construct: (RealDate, given, target) => Reflect.construct(RealDate, given.length > 0 ? given : [Date.now()], target),
});
