const Module = require('node:module');

const DRIVER = /^\.\/sqlite\/[^/]+\/lib\/index\.cjs$/;

/**
 * For a preload: calls `onLoad` as the main thread loads either SQLite driver, before the product can use it, and then
 * `onOpen` with each database that the product opens.
 */
exports.onSqliteLoad = ({ onLoad, onOpen }) => {
  if (!require('node:worker_threads').isMainThread) return;
  const watched = (Database) =>
    new Proxy(Database, {
      construct(_target, args) {
        const database = new Database(...args);
        onOpen(database);
        return database;
      },
    });
  const { require: load } = Module.prototype;
  Module.prototype.require = function (specifier) {
    const library = load.call(this, specifier);
    if (!DRIVER.test(specifier)) return library;
    onLoad?.();
    return library.DatabaseSync ? { DatabaseSync: watched(library.DatabaseSync) } : watched(library);
  };
};

/** Replaces a method with one that is handed the original. A native method cannot simply be assigned to. */
exports.wrapMethod = (object, name, wrapper) => {
  const original = object[name].bind(object);
  Object.defineProperty(object, name, { value: (...args) => wrapper(original, ...args) });
};
