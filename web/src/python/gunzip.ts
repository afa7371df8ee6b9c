import { free } from "./free";

/** Uses up `packed`, and leaves no piece behind for a later collection. Rejects if the checksum fails. */
export async function inflate(packed: ArrayBuffer, format: CompressionFormat): Promise<ArrayBuffer> {
  const { readable, writable } = new DecompressionStream(format);
  const writer = writable.getWriter();
  Promise.all([writer.write(packed), writer.close()]).catch(() => {}); // the reader hears of it
  const reader = readable.getReader();
  const pieces: Uint8Array[] = [];
  for (let read = await reader.read(); !read.done; read = await reader.read()) pieces.push(read.value);
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  for (const piece of pieces) {
    whole.set(piece, end);
    end += piece.length;
  }
  free(packed, ...pieces.map(({ buffer }) => buffer));
  return whole.buffer;
}

export const gunzip = async (gzipped: Blob) => inflate(await gzipped.arrayBuffer(), "gzip");
