import { crc32, deflateRawSync } from 'node:zlib';

/** Little-endian numbers, each given as [bytes, value]. */
function numbers(...fields) {
  return Buffer.concat(
    fields.map(([length, value]) => {
      const bytes = Buffer.alloc(8);
      bytes.writeBigUInt64LE(BigInt(value));
      return bytes.subarray(0, length);
    }),
  );
}

const short = (value) => [2, value];
const long = (value) => [4, value];
const wide = (value) => [8, value];
const NONE = Buffer.alloc(0);
const SEE_ZIP64 = 0xffffffff;

/** Writes any archive, wrong ones too: an entry's `size`, `crc`, `method`, `flags` and `localName` are taken on trust. */
export function zipOf(entries, { zip64 = false, comment = '' } = {}) {
  const [bodies, records] = [[], []];
  let offset = 0;
  for (const entry of entries) {
    const data = Buffer.from(entry.data ?? '');
    const { method = 8, size = data.length, crc = crc32(data), mode = 0o100644, streamed = false } = entry;
    const packed = method === 8 ? deflateRawSync(data) : data;
    const [name, localName] = [Buffer.from(entry.name), Buffer.from(entry.localName ?? entry.name)];
    const common = numbers(short(20), short(entry.flags ?? (streamed ? 8 : 0)), short(method), long(0));
    const sizes = numbers(long(crc), long(packed.length), long(size));

    const local = [numbers(long(0x04034b50)), common, streamed ? Buffer.alloc(12) : sizes];
    local.push(numbers(short(localName.length), short(0)), localName, packed, streamed ? sizes : NONE);
    bodies.push(Buffer.concat(local));

    const values = { sizes: [size, packed.length], offset: [size, packed.length, offset] }[entry.zip64];
    const extra = values ? numbers(short(1), short(8 * values.length), ...values.map(wide)) : NONE;
    records.push(
      numbers(long(0x02014b50), short(0x0314)),
      common,
      entry.zip64 === 'sizes' ? numbers(long(crc), long(SEE_ZIP64), long(SEE_ZIP64)) : sizes,
      numbers(short(name.length), short(extra.length), [6, 0], short(0), short(mode)),
      numbers(long(entry.zip64 === 'offset' ? SEE_ZIP64 : offset)),
      name,
      extra,
    );
    offset += bodies.at(-1).length;
  }
  const directory = Buffer.concat(records);
  return Buffer.concat([...bodies, directory, ending(entries.length, directory.length, offset, zip64, comment)]);
}

function ending(count, length, offset, zip64, comment) {
  const end = (...fields) =>
    Buffer.concat([numbers(long(0x06054b50), long(0), ...fields, short(comment.length)), Buffer.from(comment)]);
  if (!zip64) return end(short(count), short(count), long(length), long(offset));
  return Buffer.concat([
    numbers(long(0x06064b50), wide(44), short(45), short(45), wide(0), ...[count, count, length, offset].map(wide)),
    numbers(long(0x07064b50), long(0), wide(offset + length), long(1)),
    end(short(0xffff), short(0xffff), long(SEE_ZIP64), long(SEE_ZIP64)),
  ]);
}
