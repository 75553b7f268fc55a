// A planted fault, preloaded into a daemon: its commits reach the kernel, and not the disk.
const { onSqliteLoad } = require('../support/on-sqlite-load.cjs');

onSqliteLoad(({ Database }) => {
  const { exec } = Database.prototype;
  Database.prototype.exec = function (sql) {
    return exec.call(this, sql.replace('synchronous = FULL', 'synchronous = NORMAL'));
  };
});
