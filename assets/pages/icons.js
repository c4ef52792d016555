// Our own pictures, each one path on a 24 by 24 grid.

const SHAPES = {
  star: "M12 1.5l3.1 6.7 7.3.9-5.4 5 1.4 7.3-6.4-3.6-6.4 3.6 1.4-7.3-5.4-5 7.3-.9z",
  heart: "M12 21.5C5 16 2 12.5 2 8.5A5.3 5.3 0 0 1 12 6a5.3 5.3 0 0 1 10 2.5c0 4-3 7.5-10 13z",
  shield: "M12 1.5l9 3.5v6c0 5.5-3.6 9.6-9 11.5C6.6 20.6 3 16.5 3 11V5z",
  target: "M12 1a11 11 0 1 0 .01 0zm0 3a8 8 0 1 1-.01 0zm0 3.5a4.5 4.5 0 1 0 .01 0z",
  flame: "M13 1c1 5 7 7.5 7 14a8 8 0 0 1-16 0c0-3 1.5-5 3.5-7 .3 2 1 3 2 3.5C9 7 10.5 3.5 13 1z",
  bolt: "M14 1L4 14h6.5L9 23 20 9.5h-7z",
  rising: "M14 5h9v9l-3.2-3.2L13 17.5l-4-4-5.5 5.5L1 16.5l8-8 4 4 4.2-4.3z",
  sparkle: "M10 4l2.5 7 7 2.5-7 2.5-2.5 7-2.5-7-7-2.5 7-2.5zM19 0l1.3 3.7L24 5l-3.7 1.3L19 10l-1.3-3.7L14 5l3.7-1.3z",
  smile: "M12 1a11 11 0 1 0 .01 0zM8 7.5a1.7 1.7 0 1 1-.01 0zm8 0a1.7 1.7 0 1 1-.01 0zM6.5 14h11a5.8 5.8 0 0 1-11 0z",
  drop: "M12 1.5c4 5 8 9 8 13.5a8 8 0 0 1-16 0c0-4.5 4-8.5 8-13.5z",
  burst: "M12 0l2.5 6.5 6.5-3-3 6 6 2.5-6 2.5 3 6-6.5-3L12 24l-2.5-6.5-6.5 3 3-6L0 12l6-2.5-3-6 6.5 3z",
  up: "M12 2l10 11h-6v9H8v-9H2z",
  down: "M12 22L2 11h6V2h8v9h6z",
  cards: "M9 2h10a2 2 0 0 1 2 2v13a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V4a2 2 0 0 1 2-2zM3 7h2v12a2 2 0 0 0 2 2h9v2H6a3 3 0 0 1-3-3z",
  bottle: "M9 1h6v3h-1v3l4 4v10a2 2 0 0 1-2 2H8a2 2 0 0 1-2-2V11l4-4V4H9z",
  gem: "M6 3h12l5 6.5L12 22 1 9.5z",
  note: "M9 3l12-2v15.5a3.5 3.5 0 1 1-2.5-3.35V6.5l-7 1.2V19a3.75 3.75 0 1 1-2.5-3.54z",
  book: "M1 4c4-1 7.5-.5 10 1.5V21c-2.5-2-6-2.5-10-1.5zm22 0v15.5c-4-1-7.5-.5-10 1.5V5.5C15.5 3.5 19 3 23 4z",
  flag: "M3 1h2.5v2H21l-4 5.5 4 5.5H5.5v9H3z",
  crown: "M1 6l6 5 5-8 5 8 6-5-2.5 15h-17z",
  bag: "M3 8h4a5 6.5 0 0 1 10 0h4l1 14H2zm6.2 0h5.6a2.8 4.3 0 0 0-5.6 0z",
  moon: "M10 2a10 10 0 1 0 12 12A9 9 0 0 1 10 2z",
  first: "M5 5h3v14H5zm15 0v14L9 12z",
  previous: "M15 4l2 2-6 6 6 6-2 2-8-8z",
  next: "M9 4l8 8-8 8-2-2 6-6-6-6z",
  last: "M16 5h3v14h-3zM4 5l11 7-11 7z",
  autoplay: "M7 4l14 8-14 8z",
  pause: "M6 4h4.5v16H6zm7.5 0H18v16h-4.5z",
};

const EMBLEMS = {
  score: ["star", "#ff8a3d"], stamina: ["heart", "#2bb46d"], genki: ["shield", "#22b1d6"],
  concentration: ["target", "#3f7df0"], motivation: ["flame", "#f2663a"], charge: ["bolt", "#e8a200"],
  enthusiasm: ["flame", "#e8455f"], good_condition: ["rising", "#14b09a"], perfect_condition: ["sparkle", "#9460ee"],
  good_impression: ["smile", "#ef5ba1"], pride: ["crown", "#c98a00"], uses: ["cards", "#6d74e8"],
  cards: ["cards", "#6d74e8"], strength: ["burst", "#e5433c"], preservation: ["drop", "#3596e0"],
  leisure: ["moon", "#41b08b"], full_power: ["bolt", "#a04be8"], cost_down: ["heart", "#2bb46d"],
};

function icon(shape) {
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: SHAPES[shape], "fill-rule": "evenodd" }));
}

/** The shape and colour of a stat or a stance. */
function emblem(key) {
  return EMBLEMS[key.replace(/2$/, "")] ?? (PAGE.debuffs.includes(key) ? ["down", "#8a5aa8"] : ["up", "#5a8fd8"]);
}
