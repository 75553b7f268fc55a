import { createHash } from 'node:crypto';
import { crc32 } from 'node:zlib';
import { admitRoster, type Artifact, type Registry, type Roster } from '@crewline/roster';
import { median, millisecondsOf } from '../statistics.ts';
import type { Row } from '../testbed.ts';

const SIZES = [250, 500, 1000];
const WARM_UP = 3;
const SAMPLES = 11;

const MANIFEST = `name: peer
version: 1.0.0
exports: { peer_tasks: { accept: true } }
network: { authentication: { scheme: bearer } }
`;

/** Admission and overflows under `reachability: all`. The members share a capsule, so that the edges are the work. */
export async function measureRoster(): Promise<Row[]> {
  const artifact = pack(MANIFEST);
  const registry: Registry = { platform: 'unknown', resolve: () => artifact };
  const rows: Row[] = [];

  for (const size of SIZES) {
    const roster = rosterOf(size);
    const times: number[] = [];
    for (let sample = 0; sample < WARM_UP + SAMPLES; sample++) {
      times.push(await millisecondsOf(() => admitRoster(roster, registry).callerOverflows()));
    }
    const time = median(times.slice(WARM_UP));
    const edges = admitRoster(roster, registry).edges.length;
    rows.push({
      work: `Admit ${size} members, all reachable, p50`,
      result: `${time.toFixed(1)} ms  (${edges} edges, ${((time * 1e6) / edges).toFixed(0)} ns each)`,
    });
  }
  return rows;
}

function rosterOf(size: number): Roster {
  const members = Array.from({ length: size }, (_, index) => ({
    name: `member-${index}`,
    capsule: 'peer',
    version: '1.0.0',
    entry: index === 0,
  }));
  return { members, reachability: 'all' };
}

/** A zip that stores the manifest and nothing else. */
function pack(manifest: string): Artifact {
  const [name, data] = [Buffer.from('murmur.yaml'), Buffer.from(manifest)];
  const [header, record, end] = [Buffer.alloc(30), Buffer.alloc(46), Buffer.alloc(22)];
  header.writeUInt32LE(0x04034b50, 0);
  header.writeUInt32LE(crc32(data), 14);
  header.writeUInt32LE(data.length, 18);
  header.writeUInt32LE(data.length, 22);
  header.writeUInt16LE(name.length, 26);
  record.writeUInt32LE(0x02014b50, 0);
  header.copy(record, 6, 4);
  end.writeUInt32LE(0x06054b50, 0);
  end.writeUInt16LE(1, 8);
  end.writeUInt16LE(1, 10);
  end.writeUInt32LE(record.length + name.length, 12);
  end.writeUInt32LE(header.length + name.length + data.length, 16);

  const bytes = Buffer.concat([header, name, data, record, name, end]);
  return { bytes, sha256: createHash('sha256').update(bytes).digest('hex'), path: 'memory' };
}
