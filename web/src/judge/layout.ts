/**
 * Where the words of a ribbon picture go. The two rows wrap together, like the staves of a score: each
 * word of the hypothesis stays on the line of the text word that it is linked to.
 */

export interface Placed {
  /** The middle of the word. */
  x: number;
  line: number;
}

export interface Layout {
  text: Placed[];
  hypothesis: Placed[];
  lines: Line[];
}

export interface Line {
  text: number[];
  hypothesis: number[];
}

/** How far a short sentence is spread out, in pixels between words. */
const WIDEST_SPACE = 44;

/** On a single line the hypothesis is drawn this far towards the middle, so that it reads as a sentence. */
const CENTRING = 0.25;

/** `partners` has, for each word of the hypothesis, the place of its text word. Widths include a space. */
export function layOut(above: number[], below: number[], partners: (number | null)[], width: number): Layout {
  const lines = wrap(above, below, partners, width);
  const text: Placed[] = [];
  const hypothesis: Placed[] = [];
  for (const [line, words] of lines.entries()) {
    const top = words.text.map((place) => above[place]);
    const bottom = words.hypothesis.map((place) => below[place]);
    const space = bottom.length ? Math.min(WIDEST_SPACE, Math.max(0, width - sum(top)) / top.length) : 0;
    let left = lines.length > 1 ? 0 : (width - sum(top) - space * top.length) / 2;
    for (const place of words.text) {
      text[place] = { x: left + (above[place] + space) / 2, line };
      left += above[place] + space;
    }
    const slack = Math.min(space / 3, Math.max(0, width - sum(bottom)) / bottom.length) || 0;
    const targets = words.hypothesis.map((place) => {
      const partner = text[partners[place] ?? -1];
      if (partner?.line !== line) return null;
      return lines.length > 1 ? partner.x : partner.x + (width / 2 - partner.x) * CENTRING;
    });
    const xs = nearest(
      bottom.map((one) => one + slack),
      targets,
      width,
    );
    for (const [order, place] of words.hypothesis.entries()) hypothesis[place] = { x: xs[order], line };
  }
  return { text, hypothesis, lines };
}

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

function wrap(above: number[], below: number[], partners: (number | null)[], width: number): Line[] {
  // A word with no link goes with the word before it; at the start, with the first that has one.
  const guests: number[][] = above.map(() => []);
  let home = partners.find((partner) => partner !== null) ?? 0;
  for (const [place, partner] of partners.entries()) {
    home = partner ?? home;
    guests[home].push(place);
  }
  const lines: Line[] = [];
  let top = Number.POSITIVE_INFINITY;
  let bottom = 0;
  const begin = () => {
    lines.push({ text: [], hypothesis: [] });
    top = bottom = 0;
  };
  const addBelow = (place: number) => {
    if (bottom && bottom + below[place] > width) begin();
    lines[lines.length - 1].hypothesis.push(place);
    bottom += below[place];
  };
  for (const [place, own] of guests.entries()) {
    const first = Math.max(
      0,
      own.findIndex((guest) => partners[guest] !== null),
    );
    const needed = sum(own.slice(0, first + 1).map((guest) => below[guest]));
    if (top + above[place] > width || (bottom && bottom + needed > width)) begin();
    own.slice(0, first + 1).forEach(addBelow);
    lines[lines.length - 1].text.push(place);
    top += above[place];
    own.slice(first + 1).forEach(addBelow);
  }
  for (const line of lines) line.hypothesis.sort((a, b) => a - b);
  return lines;
}

/** The middles of words that keep their order, do not overlap, and stand as near their targets as may be. */
function nearest(widths: number[], targets: (number | null)[], width: number): number[] {
  // With the words packed together, what is left to choose is a shift that never falls from one to the
  // next. Pooling neighbours that break this rule gives the least squares.
  const packed: number[] = [];
  const pools: { total: number; weight: number; size: number }[] = [];
  const shift = (pool: (typeof pools)[number]) => (pool.weight ? pool.total / pool.weight : 0);
  let left = 0;
  for (const [order, one] of widths.entries()) {
    packed.push(left + one / 2);
    left += one;
    const target = targets[order];
    const pool = { total: target === null ? 0 : target - packed[order], weight: +(target !== null), size: 1 };
    for (let last = pools.at(-1); last; last = pools.at(-1)) {
      if (last.weight && pool.weight && shift(last) <= shift(pool)) break;
      pools.pop();
      pool.total += last.total;
      pool.weight += last.weight;
      pool.size += last.size;
    }
    pools.push(pool);
  }
  const shifts = pools.flatMap((pool) => Array<number>(pool.size).fill(shift(pool)));
  return packed.map((x, order) => x + Math.max(0, Math.min(shifts[order], width - left)));
}
