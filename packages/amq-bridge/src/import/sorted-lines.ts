import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { createInterface } from 'node:readline';

const LINES_IN_MEMORY = 10_000;

/** Sorts any number of lines in the same memory, by way of sorted runs in a temporary folder. */
export class SortedLines {
  readonly #runs: number[] = [];
  #lines: string[] = [];

  add(line: string): void {
    if (this.#lines.push(line) < LINES_IN_MEMORY) return;
    const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'crewline-'));
    const descriptor = fs.openSync(path.join(folder, 'run'), 'w+');
    // Without a name it goes with this process, however that ends.
    fs.rmSync(folder, { recursive: true });
    fs.writeFileSync(descriptor, this.#lines.sort().join('\n'));
    this.#runs.push(descriptor);
    this.#lines = [];
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<string> {
    const streams = this.#runs.map((fd) => fs.createReadStream('', { fd, start: 0, highWaterMark: 16 * 1024 }));
    const sources: (AsyncIterator<string, undefined> | Iterator<string, undefined>)[] = [
      this.#lines.sort().values(),
      ...streams.map((input) => createInterface({ input })[Symbol.asyncIterator]()),
    ];
    try {
      const heads = await Promise.all(sources.map(async (source) => ({ source, line: (await source.next()).value })));
      for (;;) {
        const least = heads.reduce((a, b) =>
          b.line !== undefined && (a.line === undefined || b.line < a.line) ? b : a,
        );
        if (least.line === undefined) return;
        yield least.line;
        least.line = (await least.source.next()).value;
      }
    } finally {
      for (const stream of streams) stream.destroy();
    }
  }
}
