/** Gives large buffers back at once. Left to a later collection, a download's would add 100 MB to the tab. */
export function free(...buffers: ArrayBufferLike[]): void {
  structuredClone(null, { transfer: [...new Set(buffers)] as ArrayBuffer[] });
}
