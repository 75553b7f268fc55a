/** Each write of a test carries a mark of its own, which shows in the log's pages and in its answer. */
export const mark = (number: number) => `mark-${String(number).padStart(6, '0')}`;
const MARKS = /mark-\d{6}/g;

const TRACED = 'trace=pwrite64,write,writev,sendmsg,sendto,fsync,fdatasync';
export const STRACE = ['-f', '--seccomp-bpf', '-qq', '-y', '-xx', '-s', '70000', '-e', TRACED];

const FRAME_HEADER_BYTES = 24;

export interface Acknowledgement {
  mark: string;
  /** Which fsync of the log had made its commit durable, by the time that the answer began to be written. */
  fsync: number | undefined;
}

const decode = (escaped: string) => Buffer.from(escaped.replaceAll('\\x', ''), 'hex');

/**
 * Follows each mark: into a page of the write-ahead log, to the frame that commits it, through an fsync that began
 * after that and succeeded, and out of a socket.
 */
export function readTrace(lines: Iterable<string>): Acknowledgement[] {
  const uncommitted = new Set<string>();
  const committed = new Set<string>();
  const durable = new Map<string, number>();
  const acknowledgements: Acknowledgement[] = [];
  let isCommitFrame = false;
  let fsyncs = 0;

  function logged(bytes: Buffer) {
    // A frame is a header and then a page. The last of a transaction has the database's size in its header.
    if (bytes.length === FRAME_HEADER_BYTES) return void (isCommitFrame = bytes.readUInt32BE(4) > 0);
    for (const found of bytes.toString('latin1').match(MARKS) ?? []) if (!durable.has(found)) uncommitted.add(found);
    if (!isCommitFrame) return;
    for (const found of uncommitted) committed.add(found);
    uncommitted.clear();
    isCommitFrame = false;
  }

  function synced(marks: string[]) {
    fsyncs++;
    for (const found of marks) if (committed.delete(found) && !durable.has(found)) durable.set(found, fsyncs);
  }

  /** Gives what follows if the call succeeds. */
  function begin(call: string, file: string, bytes: Buffer): (() => void) | undefined {
    const text = file.startsWith('socket:') ? bytes.toString() : '';
    if (text.startsWith('HTTP/1.1 200'))
      for (const found of new Set(text.match(MARKS))) acknowledgements.push({ mark: found, fsync: durable.get(found) });
    if (!file.endsWith('/bus.db-wal')) return undefined;
    const covered = [...committed];
    return call.endsWith('sync') ? () => synced(covered) : () => logged(bytes);
  }

  // A call that another thread's interrupts is two lines.
  const underWay = new Map<string, (() => void) | undefined>();
  for (const line of lines) {
    const [, thread, call, file] = /^(\d+) +(?:(\w+)\(\d+<([^>]*)>|<\.\.\. \w+ resumed>)/.exec(line) ?? [];
    if (call) {
      const strings = line.split('"').filter((_, index) => index % 2 === 1);
      underWay.set(thread, begin(call, decode(file).toString(), decode(strings.join(''))));
    }
    if (/ = \d+$/.test(line.slice(-20))) underWay.get(thread)?.();
  }
  return acknowledgements;
}
