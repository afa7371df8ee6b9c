// Reads the bundles that tools/site/bundles.py writes: a line of JSON that lists the files, then their bytes.
import type { PyodideAPI } from "pyodide";
import { gunzip } from "../gunzip";

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

const NEWLINE = 10;

export async function unpack(gzipped: Blob): Promise<Files> {
  const bytes = new Uint8Array(await gunzip(gzipped));
  let end = bytes.indexOf(NEWLINE) + 1;
  const sizes: [string, number][] = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  return new Map(
    sizes.map(([path, size]) => {
      end += size;
      return [path, bytes.subarray(end - size, end)];
    }),
  );
}

export function write(fileSystem: PyodideAPI["FS"], files: Files): void {
  const folders = new Set([...files.keys()].map((path) => path.slice(0, path.lastIndexOf("/"))));
  for (const folder of folders) fileSystem.mkdirTree(folder);
  for (const [path, bytes] of files) fileSystem.writeFile(path, bytes, { canOwn: true } as object);
}
