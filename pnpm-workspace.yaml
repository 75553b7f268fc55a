packages:
  - apps/*
  - packages/*
  - tooling/bench
  - tooling/pictures

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
