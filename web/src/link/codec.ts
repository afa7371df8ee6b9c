/** Between a link's fragment and its keys. This is not Python because a link must open before Python has. */

/** Keys that hold what someone typed. They enter a link only through Copy link. */
export const TYPED_KEYS: readonly string[] = ["t", "h", "claims", "name", "q", "code"];

/** The most that a compressed link may expand to, in bytes: room for the longest input that is allowed. */
export const MOST_EXPANDED = 4_000_000;

const LONGEST_PLAIN = 2000;
const VERSION = 1;
const DAMAGED = "This link is damaged or was cut short. Ask the sender to copy it again.";

export interface Decoded {
  params: URLSearchParams;
  /** What is wrong with the link. `params` then holds whatever could still be read. */
  problem: string | null;
}

class LinkError extends Error {}

export async function encode(params: URLSearchParams): Promise<string> {
  const plain = params.toString();
  if (plain.length <= LONGEST_PLAIN) return plain;
  if (plain.length > MOST_EXPANDED) throw new Error("This is too long for a link. Shorten the text.");
  const stream = new Blob([plain]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `z=${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** Reads a fragment without its `#`. Keys beside `z` override those inside it. */
export async function decode(fragment: string): Promise<Decoded> {
  const outer = new URLSearchParams(fragment);
  const packed = outer.get("z");
  if (packed === null) return { params: outer, problem: isBroken(fragment) ? DAMAGED : null };
  outer.delete("z");
  try {
    const inner = [...new URLSearchParams(await expand(packed))].filter(([key]) => !outer.has(key));
    return { params: new URLSearchParams([...inner, ...outer]), problem: null };
  } catch (error) {
    return { params: outer, problem: error instanceof LinkError ? error.message : DAMAGED };
  }
}

/** A bare `%`, as in a hand-written "50% off", is fine; half an escape or half a character is not. */
function isBroken(fragment: string): boolean {
  try {
    decodeURIComponent(fragment.replace(/%(?![\da-f]{2}|[\da-f]$)/gi, ""));
    return fragment !== "" && !fragment.includes("=");
  } catch {
    return true;
  }
}

async function expand(packed: string): Promise<string> {
  const [, version, payload] = /^(\d+)\.(.+)$/s.exec(packed) ?? [];
  if (Number(version) > VERSION) {
    throw new LinkError("This link was made by a newer Follows. Reload the page to get it.");
  }
  if (!payload) throw new LinkError(DAMAGED);
  const binary = atob(payload.replaceAll("-", "+").replaceAll("_", "/"));
  const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
  let size = 0;
  const capped = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      controller.enqueue(chunk);
      if (size > MOST_EXPANDED) controller.terminate();
    },
  });
  const stream = slices(bytes).pipeThrough(new DecompressionStream("deflate")).pipeThrough(capped);
  const text = await new Response(stream).text();
  if (size > MOST_EXPANDED) {
    throw new LinkError(`This link expands to more than the limit of ${MOST_EXPANDED / 1e6} MB.`);
  }
  return text;
}

/** A browser inflates each chunk whole, so only small chunks let the cap act in time. */
function slices(bytes: Uint8Array<ArrayBuffer>): ReadableStream<BufferSource> {
  let start = 0;
  return new ReadableStream({
    pull(controller) {
      if (start >= bytes.length) return controller.close();
      controller.enqueue(bytes.slice(start, start + 1024));
      start += 1024;
    },
  });
}
