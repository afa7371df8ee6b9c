/** Offers content as a file, made in the browser. */
export function download(name: string, content: BlobPart | BlobPart[], type: string): void {
  const href = URL.createObjectURL(new Blob(Array.isArray(content) ? content : [content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
