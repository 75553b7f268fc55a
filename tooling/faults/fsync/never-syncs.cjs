// A planted fault, preloaded into a daemon: its commits reach the kernel, and not the disk.
const { onSqliteLoad, wrapMethod } = require('../support/on-sqlite-load.cjs');

onSqliteLoad({
  onOpen: (database) =>
    wrapMethod(database, 'exec', (exec, sql) => exec(sql.replace('synchronous = FULL', 'synchronous = NORMAL'))),
});
