import { ICONS } from "#page/components/icons.js";

const PATHS = {
  ...ICONS,
  play: "M12 3l6 3 2 15H4L6 6Z",
  review: "M4 4v16h16M8 14l3-5 4 4 5-7",
  solve: "M12 3v4M12 17v4M3 12h4M17 12h4M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14",
  settings:
    "M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 0 6 3 3 0 0 0 0-6M9 14a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  hint: "M10 21h4M9 17h6v-2a6.5 6.5 0 1 0-6 0Z",
  flag: "M5 21V4h14l-3 4.5 3 4.5H5",
  plus: "M12 5v14M5 12h14",
  close: "M6 6l12 12M18 6L6 18",
  check: "M4 13l5 5L20 6",
  stop: "M7 7h10v10H7Z",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  file: "M3 19V5h6l2 3h10v11Z",
  save: "M12 4v11M7 11l5 5 5-5M5 20h14",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  edit: "M4 20l1-5L16 4l4 4L9 19ZM13 7l4 4",
  again: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 14",
  eraser: "M9 20l-5-5L15 4l6 6-10 10ZM9 10l6 6M11 20h9",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
