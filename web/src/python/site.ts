import built from "built:site";

/** When a bundle is fetched: each stage after the one before, but a reader only when a file needs it. */
export type Stage = "first" | "headline" | "rest" | "neural" | "neural-rest" | "reader";

/** A gzipped set of files for Python's file system. Its address ends in the start of its SHA-256. */
export interface Bundle {
  name: string;
  url: string;
  size: number;
  stage: Stage;
  /** One large file instead of a set. It stays a blob until Python reads it, which spares the tab's memory. */
  single: boolean;
}

export interface Site {
  /** In the order in which they are fetched. */
  bundles: Bundle[];
  datasets: string[];
  /** What the build could not get, and how to add it. */
  missing: { name: string; reason: string }[];
}

type Row = [nameAndHash: string, size: number, stage: Stage, single: boolean];

const described = built as Omit<Site, "bundles"> & { bundles: Row[] };

export const site: Site = {
  ...described,
  bundles: described.bundles.map(([file, size, stage, single]) => ({
    name: file.slice(0, file.lastIndexOf("-")),
    url: `bundles/${file}.bin`,
    size,
    stage,
    single,
  })),
};

export const bundlesOf = (...stages: Stage[]) => site.bundles.filter(({ stage }) => stages.includes(stage));

export const sizeOf = (bundles: Bundle[]) => bundles.reduce((sum, { size }) => sum + size, 0);

export function bundleNamed(name: string): Bundle {
  const bundle = site.bundles.find((candidate) => candidate.name === name);
  if (!bundle) throw new Error(`This site was built without ${name}.`);
  return bundle;
}
