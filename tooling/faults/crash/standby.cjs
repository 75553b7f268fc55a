// Preloaded into each daemon of a crash run. It stands between the product and SQLite's driver.
const fs = require('node:fs');
const { onSqliteLoad, wrapMethod } = require('../support/on-sqlite-load.cjs');

let sendCommits = 0;

/** What a faulty daemon does to its own transaction, just before it commits. */
const PLANTS = {
  // Dropping every commit would leave nothing to check.
  'drops a commit': (hasSend) => (hasSend && sendCommits % 5 === 1 ? 'ROLLBACK; BEGIN' : ''),
  'forgets keys': () => 'DELETE FROM request_keys',
  'marks mail that it never showed': () => 'UPDATE deliveries SET read_at = 1 WHERE message % 3 = 0',
  'forgets claims': () =>
    `UPDATE tasks SET task = json_set(task, '$.status', 'open', '$.holder', NULL) WHERE held_by NOT NULL`,
  'forgets reservations': () => 'DELETE FROM reservations',
};
const plant = PLANTS[process.env.PLANT];

let diesAtCommit = false;

function watchCommits(database) {
  let hasSend = false;

  function commit(run) {
    if (hasSend) sendCommits++;
    if (plant && sendCommits > 0) database.exec(plant(hasSend));
    const result = run();
    if (diesAtCommit && hasSend) process.kill(process.pid, 'SIGKILL');
    hasSend = false;
    return result;
  }

  function write(run, ...parameters) {
    // One driver binds text that holds a NUL as bytes.
    const values = parameters.map((value) => (Buffer.isBuffer(value) ? value.toString() : value));
    hasSend ||= /"letter \d+ from /.test(JSON.stringify(values));
    return run(...parameters);
  }

  wrapMethod(database, 'prepare', (prepare, sql) => {
    const statement = prepare(sql);
    wrapMethod(statement, 'run', sql === 'COMMIT' ? commit : write);
    return statement;
  });
}

onSqliteLoad({
  onOpen: watchCommits,
  onLoad() {
    process.on('SIGUSR2', () => (diesAtCommit = true));
    // SQLite is first needed for the home's lock, so this daemon has booted as far as it can beside the last one.
    if (fs.readSync(0, Buffer.alloc(1)) === 0) process.exit();
  },
});
