packages:
  - apps/*
  - packages/*
  - tooling/bench

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
