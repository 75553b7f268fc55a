packages:
  - apps/*
  - packages/*
  - tooling/bench
  - tooling/postgres
  - tooling/pictures

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
