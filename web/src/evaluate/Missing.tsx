import { site } from "../python/site";
import { Link } from "../ui/Link";
import type { Catalogue } from "./api";

/** Says which data sets the site was built without, and how to add them. */
export function Missing({ catalogue, names }: { catalogue: Catalogue; names: string[] }) {
  return (
    <div class="notice ev-missing">
      {catalogue.datasets
        .filter(({ name }) => names.includes(name))
        .map(({ name, title }) => (
          <p key={name}>
            <strong>Missing: {title}.</strong> {site.missing.find((one) => one.name === name)?.reason}
          </p>
        ))}
      <p>
        <Link view="evaluate" keys={{ data: "rte3-test" }}>
          RTE-3 test with its two-way labels
        </Link>{" "}
        is always here, and a data set’s own file can be dropped on the page.
      </p>
    </div>
  );
}
