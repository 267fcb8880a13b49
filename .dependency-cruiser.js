// The layers of the scripts. A folder may import those in earlier rows, and none in its own row.
const LAYERS = [
  ["core"],
  ["sync"],
  ["entry"],
  ["history", "people", "settle", "manage"],
  ["table"],
  ["open"],
  ["games"],
  ["start", "circle", "help", "new-phone"],
];

const inside = (folders) => `^static/(js/)?(${folders.join("|")})/`;

const oneDirection = LAYERS.flatMap((row, depth) =>
  row.map((folder) => ({
    name: `${folder}-imports-only-earlier-layers`,
    severity: "error",
    from: { path: inside([folder]) },
    to: { pathNot: inside([folder, ...LAYERS.slice(0, depth).flat()]) },
  })),
);

export default {
  forbidden: [
    ...oneDirection,
    {
      name: "games-share-only-mahjong",
      severity: "error",
      from: { path: "^static/games/([^/]+)/" },
      to: { path: "^static/games/[^/]+/", pathNot: "^static/games/($1|mahjong)/" },
    },
    {
      name: "every-folder-has-a-layer",
      severity: "error",
      from: { path: "^static/js/[^/]+/", pathNot: inside(LAYERS.flat()) },
      to: {},
    },
    { name: "no-cycle", severity: "error", from: {}, to: { circular: true } },
    { name: "no-missing-file", severity: "error", from: {}, to: { couldNotResolve: true } },
  ],
};
