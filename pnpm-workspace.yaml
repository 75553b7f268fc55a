packages:
  - apps/*
  - packages/*
  - tooling/bench
  - tooling/faults
  - tooling/packaging
  - tooling/postgres
  - tooling/pictures
  - tooling/reports

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
