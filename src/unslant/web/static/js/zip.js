// A zip archive with no compression, made here so that the server need not hold a batch.

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, value) => {
  for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
  return value;
});
const VERSION = 20;
const UTF8_NAMES = 0x800;

const crc32 = (bytes) => ~bytes.reduce((crc, byte) => CRC_TABLE[(crc ^ byte) & 255] ^ (crc >>> 8), -1);
const short = (value) => [value & 255, (value >>> 8) & 255];
const long = (value) => [...short(value), ...short(value >>> 16)];
const record = (...fields) => Uint8Array.from(fields.flat());

/** `files` maps names to bytes. All get the same time, which so tells nothing of their order. */
export function zip(files) {
  const now = new Date();
  const date = ((now.getFullYear() - 1980) << 9) | ((now.getMonth() + 1) << 5) | now.getDate();
  const [body, directory] = [[], []];
  let offset = 0;
  for (const [name, bytes] of files) {
    const path = [...new TextEncoder().encode(name)];
    const sizes = [crc32(bytes), bytes.length, bytes.length].flatMap(long);
    const shared = [...[VERSION, UTF8_NAMES, 0, 0, date].flatMap(short), ...sizes, ...short(path.length), 0, 0];
    const header = record(long(0x04034b50), shared, path);
    directory.push(record(long(0x02014b50), short(VERSION), shared, Array(10).fill(0), long(offset), path));
    body.push(header, bytes);
    offset += header.length + bytes.length;
  }
  const size = directory.reduce((sum, entry) => sum + entry.length, 0);
  const end = record(long(0x06054b50), long(0), short(files.size), short(files.size), long(size), long(offset), 0, 0);
  return new Blob([...body, ...directory, end]);
}
