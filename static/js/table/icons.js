/** The menu's outlines, on a 24 × 24 grid. */
export const ICONS = {
  people:
    "M12 7a3 3 0 1 1-6 0 3 3 0 0 1 6 0M3 20a6 6 0 0 1 12 0M16 4a3 3 0 0 1 0 6m2 5a6 6 0 0 1 3 5",
  shuffle: "M3 7h4l8 10h6M3 17h4l8-10h6m-3-3 3 3-3 3m0 4 3 3-3 3",
  bowl: "M3 12h18a9 8 0 0 1-18 0m5 9h8M10 9l9-6m-5 6 7-3",
  sliders: "M4 7h16M4 17h16M9 4v6m6 4v6",
  phone: "M13 7V3H4v18h9v-4m-3-5h11m-3-3 3 3-3 3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zm0 2H3q0 6 4 6m10-6h4q0 6-4 6m-5 3v5m-4 0h8",
  again: "M19 15a8 8 0 1 1 0-7m1-5v5h-5",
  grid: "M4 4h16v16H4zm0 6h16M4 15h16M10 4v16",
  download: "M12 4v11m-4-4 4 4 4-4M4 20h16",
  link: "M9 7H7a5 5 0 0 0 0 10h2m6-10h2a5 5 0 0 1 0 10h-2m-7-5h8",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  help: "M8 8a4 4 0 1 1 6 3.5q-2 1-2 3.5m0 4v.1",
  home: "m3 11 9-8 9 8M6 9v11h12V9",
  more: "m9 5 7 7-7 7",
};
