export const inflating = (gzipped: Blob) => gzipped.stream().pipeThrough(new DecompressionStream("gzip"));

/** Rejects if the content fails gzip's own checksum. */
export const gunzip = (gzipped: Blob) => new Response(inflating(gzipped)).arrayBuffer();
