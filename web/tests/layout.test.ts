import fc from "fast-check";
import { expect, test } from "vitest";
import { layOut, type Placed } from "../src/judge/layout";

const widths = fc.array(fc.integer({ min: 15, max: 140 }), { minLength: 1, maxLength: 100, size: "max" });
const pictures = fc
  .tuple(widths, widths, fc.integer({ min: 280, max: 1200 }))
  .chain(([above, below, width]) =>
    fc.record({
      above: fc.constant(above),
      below: fc.constant(below),
      width: fc.constant(width),
      partners: fc.tuple(...below.map(() => fc.option(fc.nat(above.length - 1), { freq: 3 }))),
    }),
  );

function expectApart(placed: Placed[], sizes: number[], width: number): void {
  const ends = new Map<number, number>();
  for (const [place, { x, line }] of placed.entries()) {
    expect(x - sizes[place] / 2).toBeGreaterThan((ends.get(line) ?? 0) - 0.01);
    expect(x + sizes[place] / 2).toBeLessThan(width + 0.01);
    ends.set(line, x + sizes[place] / 2);
  }
}

test("every word is placed within the width, and none overlaps another", () =>
  fc.assert(
    fc.property(pictures, ({ above, below, partners, width }) => {
      const { text, hypothesis } = layOut(above, below, partners, width);
      expect([text.length, hypothesis.length]).toEqual([above.length, below.length]);
      expectApart(text, above, width);
      expectApart(hypothesis, below, width);
    }),
    { seed: 1, numRuns: 60 },
  ));

test("links that keep their order stay on one line each, and both rows read in order", () =>
  fc.assert(
    fc.property(pictures, ({ above, below, partners: drawn, width }) => {
      const rising = [...new Set(drawn)].filter((one) => one !== null).sort((a, b) => a - b);
      const partners = drawn.map((one) => (one === null ? null : (rising.shift() ?? null)));
      const { text, hypothesis } = layOut(above, below, partners, width);
      for (const [place, partner] of partners.entries()) {
        if (partner !== null) expect(hypothesis[place].line).toBe(text[partner].line);
      }
      for (const lines of [text, hypothesis].map((row) => row.map(({ line }) => line))) {
        expect(lines).toEqual(lines.toSorted((a, b) => a - b));
      }
    }),
    { seed: 1, numRuns: 60 },
  ));

test("in a wrapped picture, a word stands straight under its partner when there is room", () => {
  const { text, hypothesis } = layOut([50, 50, 50, 50], [30, 30], [0, 3], 160);
  expect(hypothesis.map(({ x }) => x)).toEqual([text[0].x, text[3].x]);
});
