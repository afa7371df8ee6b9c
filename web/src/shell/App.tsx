import type { ComponentType } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { FileDrop } from "../evaluate/drop";
import { JudgeView } from "../judge/JudgeView";
import { savedScroll, useRoute, type View } from "../link/route";
import { LiveRegion } from "../ui/announce";
import { useImport } from "../ui/useImport";
import { Header, VIEW_NAMES } from "./Header";
import { Fault } from "./StatusBar";

const LAZY_VIEWS: Partial<Record<View, () => Promise<ComponentType>>> = {
  gallery: async () => (await import("../gallery/GalleryView")).GalleryView,
  about: async () => (await import("../about/AboutView")).AboutView,
  check: async () => (await import("../check/CheckView")).CheckView,
  evaluate: async () => (await import("../evaluate/EvaluateView")).EvaluateView,
  workbench: async () => (await import("../workbench/WorkbenchView")).WorkbenchView,
};

const TITLE = document.title;

export function App() {
  const { view, visit, problem } = useRoute();
  const lazy = useImport(LAZY_VIEWS[view]);
  const Content = view === "judge" ? JudgeView : lazy.value;
  const main = useRef<HTMLElement>(null);

  useEffect(() => {
    document.title = view === "judge" ? TITLE : `${VIEW_NAMES[view]} · Follows`;
  }, [view]);

  useLayoutEffect(() => {
    if (visit <= 1) return;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, savedScroll());
  }, [visit]);

  return (
    <>
      <Header view={view} />
      <main ref={main} tabIndex={-1}>
        <Fault />
        {problem && (
          <p class="notice error" role="alert">
            {problem}
          </p>
        )}
        {Content ? <Content /> : <Placeholder title={VIEW_NAMES[view]} failed={lazy.failed} />}
      </main>
      <footer class="colophon">
        Everything is computed in your browser; what you type is sent nowhere. After a paper by Yuri Bizzoni
        and Simon Dobnik and a lecture by Elena Cabrio.
      </footer>
      <FileDrop />
      <LiveRegion />
    </>
  );
}

function Placeholder({ title, failed }: { title: string; failed: boolean }) {
  return (
    <div class="view-head">
      <h1>{title}</h1>
      <p>{failed ? "This view could not be fetched." : "Loading…"}</p>
    </div>
  );
}
