// The server's end of what the launcher does. A shell has no sockets, so a request is a file and a signal. Both signals
// are ignored by default, and so do no harm to a later process with the same pid.
//
// A hook writes PID.in and sends SIGURG, and the server renames that to PID.taken. SIGURG back means that it is answered.
// SIGCONT means that there is a PID.out or PID.err to print and empty or, if PID.taken has gone, that Node must answer.
import fs from 'node:fs';
import path from 'node:path';
import { isProcessAlive } from '@crewline/harness';
import { writeWhole } from './registration.ts';

const FIELDS = 5;
const POLL_MS = 2;
const PRINT_TIMEOUT_MS = 30_000;

export interface Request {
  /** Of the hook's shell. */
  pid: number;
  /** The Crewline that the launcher would run. */
  script: string;
  harness: string;
  mode: string;
  cwd: string;
  input: Buffer;
  /** Says whether the hook has printed it. */
  print: (stream: 'out' | 'err', text: string) => Promise<boolean>;
  end: (outcome: 'answered' | 'declined') => void;
}

const pause = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve, POLL_MS));

function signal(pid: number, name: 'SIGURG' | 'SIGCONT'): void {
  try {
    process.kill(pid, name);
  } catch {
    // It has given up, or its harness has ended it.
  }
}

/** Undefined while it is still being written, and once its hook has given up and emptied it. */
function fieldsIn(bytes: Buffer): Buffer[] | undefined {
  const fields = [];
  for (let start = 0, end; fields.length < FIELDS; start = end + 1) {
    end = bytes.indexOf(0, start);
    if (end < 0) return undefined;
    fields.push(bytes.subarray(start, end));
  }
  return fields;
}

/** Signals that come together arrive as one, so this takes all that are waiting. */
export function takeRequests(folder: string): Request[] {
  return fs.readdirSync(folder).flatMap((name) => {
    try {
      return (name.endsWith('.in') && take(folder, Number.parseInt(name))) || [];
    } catch {
      // Its hook has withdrawn it.
      return [];
    }
  });
}

function take(folder: string, pid: number): Request | undefined {
  const base = path.join(folder, String(pid));
  const fields = fieldsIn(fs.readFileSync(`${base}.in`));
  if (!fields) {
    if (!isProcessAlive(pid)) fs.unlinkSync(`${base}.in`);
    return undefined;
  }
  fs.renameSync(`${base}.in`, `${base}.taken`);
  const [script = '', harness = '', mode = '', cwd = ''] = fields.slice(0, -1).map(String);
  return {
    pid,
    script,
    harness,
    mode,
    cwd,
    input: fields.at(-1) as Buffer,
    async print(stream, text) {
      const file = `${base}.${stream}`;
      const isEmpty = (each: string): boolean => fs.statSync(each).size === 0;
      const deadline = Date.now() + PRINT_TIMEOUT_MS;
      writeWhole(file, text);
      signal(pid, 'SIGCONT');
      while (!isEmpty(file) && !isEmpty(`${base}.taken`) && isProcessAlive(pid) && Date.now() < deadline) await pause();
      const isPrinted = isEmpty(file);
      fs.unlinkSync(file);
      return isPrinted;
    },
    end(outcome) {
      // In this order, since a hook that finds its request gone and has had no SIGURG starts Node.
      if (outcome === 'answered') signal(pid, 'SIGURG');
      fs.rmSync(`${base}.taken`, { force: true });
      if (outcome === 'declined') signal(pid, 'SIGCONT');
    },
  };
}

/** Sends a request from Node that needs no answer, and says whether it was taken in time. It is not left on the disk. */
export async function post(
  folder: string,
  server: number,
  mode: string,
  input: string,
  timeoutMs: number,
): Promise<boolean> {
  const file = path.join(folder, `${process.pid}.in`);
  fs.writeFileSync(file, ['', '', mode, '', input, ''].join('\0'), { mode: 0o600 });
  signal(server, 'SIGURG');
  for (const deadline = Date.now() + timeoutMs; fs.existsSync(file) && Date.now() < deadline;) await pause();
  try {
    fs.unlinkSync(file);
    return false;
  } catch {
    return true;
  }
}
