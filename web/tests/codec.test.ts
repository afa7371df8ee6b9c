/// <reference types="node" />
import { deflateSync, inflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decode, encode, MOST_EXPANDED } from "../src/link/codec";

const seeded = { seed: 1, numRuns: 100 };
const anyText = (size: "small" | "large") => fc.string({ unit: "binary", size });
const states = (size: "small" | "large") =>
  fc.array(fc.tuple(fc.constantFrom("t", "h", "gap", "claims"), anyText(size)), {
    minLength: 1,
    maxLength: 8,
  });
const packed = (query: string | Uint8Array) => `z=1.${deflateSync(query).toString("base64url")}`;
const long = new URLSearchParams({ t: Array.from({ length: 900 }, (_, n) => `wörd${n * n}`).join(" ") });

test.each(["small", "large"] as const)("any %s state survives a link and a URL parser", (size) =>
  fc.assert(
    fc.asyncProperty(states(size), async (pairs) => {
      const link = new URL(`https://example.org/#${await encode(new URLSearchParams(pairs))}`);
      const { params, problem } = await decode(link.hash.slice(1));
      expect([[...params], problem]).toEqual([pairs, null]);
    }),
    seeded,
  ),
);

test("a short state is what URLSearchParams writes, and a long one is zlib's deflate of that", async () => {
  expect(await encode(new URLSearchParams({ t: "a b", h: "é&" }))).toBe("t=a+b&h=%C3%A9%26");
  const [version, payload] = (await encode(long)).split(".");
  expect(version).toBe("z=1");
  expect(inflateSync(Buffer.from(payload, "base64url")).toString()).toBe(long.toString());
});

// Links that people have stored. These must open in every later release.
test.each([
  "t=Zo%C3%AB+won+%F0%9F%8F%86&h=She+won&h=1+%2B+1&gap=0.2",
  "z=1.eJwrsY3KV3U2VnV00i7Pz9NWdTNQtXRTtQAiM7UM2-CMVJAwkGWorWrkpG2olp5YYGugZwQAnnsOjg",
])("the frozen link %s opens", async (fragment) => {
  const { params, problem } = await decode(fragment);
  expect(problem).toBeNull();
  expect([...params].flat()).toEqual(["t", "Zoë won 🏆", "h", "She won", "h", "1 + 1", "gap", "0.2"]);
});

test("a compressed link that is cut or altered gets a message, never other text", async () => {
  const link = await encode(long);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 4, max: link.length - 2 }), fc.boolean(), async (at, cut) => {
      const other = link[at] === "A" ? "B" : "A";
      const { params, problem } = await decode(link.slice(0, at) + (cut ? "" : other + link.slice(at + 1)));
      if (problem === null) expect(params.toString()).toBe(long.toString());
      else expect([problem, params.size]).toEqual([expect.stringContaining("damaged"), 0]);
    }),
    seeded,
  );
});

test("no fragment makes the decoder throw", () =>
  fc.assert(
    fc.asyncProperty(fc.constantFrom("", "z=", "z=1.", "t=%"), anyText("small"), async (start, rest) => {
      expect((await decode(start + rest)).params).toBeInstanceOf(URLSearchParams);
    }),
    seeded,
  ));

test.each(["t=caf%C3", "t=caf%C", "t=%FF&h=a", "nonsense", "z=", "z=1.", "z=abc"])(
  "%s is damaged",
  async (link) => {
    expect((await decode(link)).problem).toContain("damaged");
  },
);

test("a bare per cent sign in a hand-written link is text", async () => {
  const { params, problem } = await decode("t=50%+off&h=up+5%");
  expect([params.get("t"), params.get("h"), problem]).toEqual(["50% off", "up 5%", null]);
});

test("keys beside z override those in it", async () => {
  expect((await decode(`${packed("t=a&gap=0.2")}&gap=0.5`)).params.toString()).toBe("t=a&gap=0.5");
});

test("a link from a later release says so", async () => {
  expect((await decode("z=2.abc")).problem).toContain("newer");
});

test("expansion stops at the cap, and no link is made that would pass it", async () => {
  const atCap = `t=${"a".repeat(MOST_EXPANDED - 2)}`;
  expect((await decode(packed(atCap))).problem).toBeNull();
  expect((await decode(packed(`${atCap}a`))).problem).toContain("limit");
  expect((await decode(packed(new Uint8Array(10 * MOST_EXPANDED)))).problem).toContain("limit");
  await expect(encode(new URLSearchParams(`${atCap}a`))).rejects.toThrow("too long");
});
