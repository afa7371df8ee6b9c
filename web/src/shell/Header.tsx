import { VIEWS, type View } from "../link/route";
import { Icon } from "../ui/Icon";
import { Link } from "../ui/Link";
import { Loading } from "./StatusBar";
import { switchTheme } from "./theme";

export const VIEW_NAMES: Record<View, string> = {
  judge: "Judge",
  gallery: "Gallery",
  check: "Check a document",
  evaluate: "Evaluate",
  workbench: "Workbench",
  about: "How it works",
};

/** For a phone. */
const SHORT_NAMES: Partial<Record<View, string>> = { check: "Check", about: "About" };

export function Header({ view }: { view: View }) {
  return (
    <header class="masthead">
      <div class="masthead-inner">
        <button type="button" class="button skip" onClick={() => document.querySelector("main")?.focus()}>
          Skip to content
        </button>
        <Link view="judge" keys={{}} class="brand">
          <svg viewBox="0 0 32 32" aria-hidden="true">
            <rect width="32" height="32" rx="8" />
            <path d="M10 8v16m0-11h13m-13 6h13" />
          </svg>
          Follows
        </Link>
        <nav aria-label="Views">
          {VIEWS.map((name) => (
            <Link key={name} view={name} current={name === view}>
              <span>{VIEW_NAMES[name]}</span>
              {SHORT_NAMES[name] && <span class="short-name">{SHORT_NAMES[name]}</span>}
            </Link>
          ))}
        </nav>
        <Loading />
        <button
          type="button"
          class="button quiet theme"
          aria-label="Switch light and dark"
          onClick={switchTheme}
        >
          <Icon name="theme" />
        </button>
      </div>
    </header>
  );
}
