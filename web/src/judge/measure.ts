/** The sizes that pictures are laid out for. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { createStore } from "../ui/store";

const MOST_REMEMBERED = 5000;
const context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;

function measurer(): (word: string) => number {
  const widths = new Map<string, number>();
  context.font = '100px "Source Serif", Charter, Georgia, serif';
  return (word) => {
    if (widths.size > MOST_REMEMBERED) widths.clear();
    if (!widths.has(word)) widths.set(word, context.measureText(word).width / 100);
    return widths.get(word) as number;
  };
}

/** A word's width in ems of the serif face. It is another function once that face has arrived. */
export const ems = createStore(measurer());
document.fonts.load('1em "Source Serif"').then(
  () => ems.set(measurer()),
  () => {},
);

/** An element's width in CSS pixels at a root font size of 16, so that pictures grow with the type. */
export function useWidth() {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const element = ref.current as HTMLDivElement;
    const measure = () => {
      const scale = Number.parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
      if (element.clientWidth) setWidth(Math.floor(element.clientWidth / scale));
    };
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);
  return [ref, width] as const;
}
