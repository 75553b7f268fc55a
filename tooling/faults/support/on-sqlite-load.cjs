/** For a preload: hands over SQLite's native module as the main thread loads it, before the product can use it. */
exports.onSqliteLoad = (use) => {
  if (!require('node:worker_threads').isMainThread) return;
  const { dlopen } = process;
  process.dlopen = (module, ...rest) => {
    dlopen(module, ...rest);
    use(module.exports);
  };
};
