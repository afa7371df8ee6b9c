const PATHS = {
  yes: "M4.5 10.5l3.7 3.7 7.3-8.2",
  no: "M5.5 5.5l9 9m0-9l-9 9",
  open: "M5 10h10",
  unsure: "M7 7.3a3 3 0 1 1 4.6 2.6c-1 .6-1.6 1.1-1.6 2.1m0 3.3v.1",
  none: "M5 10h.1M10 10h.1M15 10h.1",
  remove: "M4 6h12M8 6V4h4v2M5.5 6l.7 10h7.6l.7-10",
  add: "M10 4v12M4 10h12",
  swap: "M6.5 16V4m-3 3l3-3 3 3m4-3v12m-3-3l3 3 3-3",
  link: "M8.5 11.5l3-3M9 6l1.5-1.5a3.5 3.5 0 0 1 5 5L14 11m-3 3l-1.5 1.5a3.5 3.5 0 0 1-5-5L6 9",
  download: "M10 3v10m-4-4l4 4 4-4M4 16.5h12",
  first: "M5.5 5v10m9-10l-5 5 5 5",
  back: "M12.5 5l-5 5 5 5",
  last: "M14.5 5v10m-9-10l5 5-5 5",
  play: "M6.5 4.5v11l9-5.5z",
  pause: "M7 5v10m6-10v10",
  theme: "M10 3a7 7 0 1 0 0 14 7 7 0 0 0 0-14v14m2-13v12m2.2-10.5v9",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
