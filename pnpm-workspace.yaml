packages:
  - apps/*
  - packages/*
  - tooling/bench
  - tooling/browser
  - tooling/faults
  - tooling/packaging
  - tooling/postgres
  - tooling/pictures
  - tooling/reports

# Each comes with prebuilt binaries, so no dependency's install script is run.
ignoredBuiltDependencies:
  - '@photostructure/sqlite'
  - better-sqlite3
  - esbuild
