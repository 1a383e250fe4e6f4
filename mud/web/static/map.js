// The live map. A click on a room walks there; the exits beside it do the same by keyboard.

import { initials, svg } from "./dom.js";

const STEP = 40;
const SIZE = 25;

function room({ x, y, name, route, others }) {
  const style = !route.length ? "current" : name ? "" : "unknown";
  const also = others.length ? ` (also ${others.join(", ")})` : "";
  return svg(
    "g",
    { class: style, transform: `translate(${x * STEP} ${y * STEP})`, "data-command": route.join("\n") },
    svg("title", {}, (name || "Not yet explored") + also),
    svg("rect", { x: -SIZE / 2, y: -SIZE / 2, width: SIZE, height: SIZE, rx: 6 }),
    svg("text", {}, name ? initials(name) : "?"),
  );
}

export function drawMap(places) {
  const known = new Set(places.filter((place) => place.name).map(({ x, y }) => `${x} ${y}`));
  const roads = places.flatMap(({ x, y, links }) =>
    links.map(([dx, dy]) =>
      svg("line", {
        class: known.has(`${x + dx} ${y + dy}`) ? "" : "faint",
        x1: x * STEP, y1: y * STEP, x2: (x + dx) * STEP, y2: (y + dy) * STEP,
      }),
    ),
  );
  const extent = (axis, least) => {
    const [low, high] = [Math.min, Math.max].map((end) => end(...places.map((p) => p[axis])));
    const size = Math.max(least, high - low + 1.2);
    return [((low + high - size) / 2) * STEP, size * STEP];
  };
  const [[left, width], [top, height]] = [extent("x", 5.4), extent("y", 4.2)];
  const dots = Array.from({ length: 121 }, (_, n) =>
    svg("circle", { class: "grid", r: 0.9, cx: ((n % 11) - 5) * STEP, cy: (Math.floor(n / 11) - 5) * STEP }),
  );
  const ways = places.filter((p) => p.name).map((p) => `${p.name}: ${p.route.join(", ") || "here"}`);
  return svg(
    "svg",
    { viewBox: `${left} ${top} ${width} ${height}`, role: "img", "aria-label": `Map. ${ways.join(". ")}.` },
    dots,
    roads,
    places.map(room),
  );
}
