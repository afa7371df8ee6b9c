import type { ComponentChildren } from "preact";
import { type Changes, changed, navigate, type View, withView } from "../link/route";

interface Props {
  view: View;
  /** Without keys, the view opens as it was last left. They show in `href`, so never pass typed text. */
  keys?: Changes;
  class?: string;
  current?: boolean;
  children: ComponentChildren;
}

export function Link({ view, keys, current, ...rest }: Props) {
  const follow = (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    navigate(view, keys);
  };
  const href = `#${withView(view, changed(new URLSearchParams(), keys ?? {}))}`;
  return <a href={href} onClick={follow} aria-current={current ? "page" : undefined} {...rest} />;
}
