import { homedir } from 'node:os';
import path from 'node:path';
import type { Environment } from './environment.ts';
import { HomeError } from './home-error.ts';

/** Where Crewline keeps its state. Every path is absolute. */
export interface Home {
  directory: string;
  socket: string;
  /** Held by the one daemon that serves this home. */
  lock: string;
  database: string;
  searchIndex: string;
  /** There once the bus is in PostgreSQL, and not in `database`. */
  postgresMarker: string;
  log: string;
  /** The user's settings. */
  config: string;
  /** The remote buses that the user has logged in to, with their tokens. */
  logins: string;
  /** The script that harnesses run. Its path outlives upgrades of Crewline and of Node. */
  launcher: string;
  /** A folder for what hooks remember from one run to the next. */
  hookState: string;
  /** A folder for each harness's process, in which its hooks reach the process that answers them. */
  hookServers: string;
  /** A folder that remembers which project each checkout is in. */
  checkouts: string;
  /** A folder for what set-up has to remember in order to undo itself. */
  receipts: string;
  /** A folder for each crew's unpacked capsules, logs and worktrees. */
  crews: string;
  /** A folder for what each destination of notifications has been told, and how the last attempt went. */
  notifications: string;
  /** A folder for who changed which file in each of this machine's worktrees. */
  worktrees: string;
  /** A folder for the copies of uncommitted work. */
  snapshots: string;
  /** A folder for each lander's lock and scratch checkout. */
  landing: string;
  /** A folder for the log and the worktree of each agent that `spawn` or `run` starts. */
  workers: string;
  /** A folder for the port of the station in a browser, and its helper's log. */
  web: string;
}

/** What macOS allows; Linux has four bytes more. Node would cut a longer path without a word. */
const MAX_SOCKET_PATH_BYTES = 103;

/** One hook asks many times. */
let last: { given: string; home: Home } | undefined;

/** Finds the home from `CREWLINE_HOME`, by default `~/.crewline`. Touches no file. */
export function locateHome(env: Environment): Home {
  const configured = env.CREWLINE_HOME === '' ? undefined : env.CREWLINE_HOME;
  // No shell expands a "~" that comes from a harness's settings.
  const given = (configured ?? '~/.crewline').replace(/^~(?=\/|$)/, () => env.HOME ?? homedir());
  if (last?.given !== given) last = { given, home: Object.freeze(homeAt(given)) };
  return last.home;
}

function homeAt(given: string): Home {
  if (!path.isAbsolute(given)) {
    throw new HomeError(
      'invalid_home',
      `The home ${JSON.stringify(given)} is a relative path, so each folder would get a bus of its own. Set CREWLINE_HOME to an absolute path.`,
    );
  }

  const directory = path.resolve(given);
  const socket = path.join(directory, 'daemon.sock');
  const socketBytes = Buffer.byteLength(socket);
  if (socketBytes > MAX_SOCKET_PATH_BYTES) {
    throw new HomeError(
      'home_too_long',
      `The home ${directory} is too long for a socket path (${socketBytes} bytes, at most ${MAX_SOCKET_PATH_BYTES}). Set CREWLINE_HOME to a shorter path.`,
    );
  }
  return {
    directory,
    socket,
    lock: path.join(directory, 'daemon.lock'),
    database: path.join(directory, 'bus.db'),
    searchIndex: path.join(directory, 'search.db'),
    postgresMarker: path.join(directory, 'on-postgres'),
    log: path.join(directory, 'daemon.log'),
    config: path.join(directory, 'config.json'),
    logins: path.join(directory, 'logins.json'),
    launcher: path.join(directory, 'bin', 'crewline'),
    hookState: path.join(directory, 'hooks'),
    hookServers: path.join(directory, 'hooks', 'servers'),
    checkouts: path.join(directory, 'checkouts'),
    receipts: path.join(directory, 'setup'),
    crews: path.join(directory, 'crews'),
    notifications: path.join(directory, 'notifications'),
    worktrees: path.join(directory, 'worktrees'),
    snapshots: path.join(directory, 'snapshots'),
    landing: path.join(directory, 'landing'),
    workers: path.join(directory, 'workers'),
    web: path.join(directory, 'web'),
  };
}
