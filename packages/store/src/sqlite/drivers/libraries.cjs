// Each library must load synchronously and only when it is chosen, which takes a `require` that a bundler can see.
exports.requireBetterSqlite = () => require('better-sqlite3');
exports.requirePhotostructureSqlite = () => require('@photostructure/sqlite');
