// Who told whom: everyone on a ring, and an arrow for each telling.

import { $, el, initials, show, span, svg } from "./dom.js";

const PEOPLE_SHOWN = 30;
const [WIDE, HIGH, NODE] = [215, 190, 17];
let rumours = [];
let chosen = null;
let drawn = "";

/** By "teller listener": the pair, and the ids of the rumours that passed between them. */
function tellings() {
  const found = new Map();
  for (const { id, holders } of rumours) {
    for (const { chain } of holders) {
      chain.slice(1).forEach((to, at) => {
        const key = `${chain[at].id} ${to.id}`;
        if (!found.has(key)) found.set(key, { from: chain[at].id, to: to.id, ids: new Set() });
        found.get(key).ids.add(id);
      });
    }
  }
  return [...found.values()];
}

function arrow(from, to, weight, style) {
  // It bows to one side, so that the way there and the way back don't overlap.
  const bend = { x: (from.x + to.x) * 0.36 + (to.y - from.y) * 0.12, y: (from.y + to.y) * 0.36 - (to.x - from.x) * 0.12 };
  const short = ({ x, y }, gap) => {
    const length = Math.hypot(bend.x - x, bend.y - y) || 1;
    return `${x + ((bend.x - x) * gap) / length} ${y + ((bend.y - y) * gap) / length}`;
  };
  return svg("path", {
    class: `telling ${style}`,
    d: `M${short(from, NODE + 3)}Q${bend.x} ${bend.y} ${short(to, NODE + 12)}`,
    "stroke-width": Math.min(4, 1.2 + weight * 0.5),
    "marker-end": "url(#head)",
  });
}

function graph(rumour) {
  const peopleOf = ({ holders }) => holders.flatMap(({ chain }) => chain);
  const involved = new Set(rumour && peopleOf(rumour).map(({ id }) => id));
  const everyone = new Map([...(rumour ? [rumour] : []), ...rumours].flatMap(peopleOf).map((each) => [each.id, each]));
  const ring = [...everyone.values()].slice(0, PEOPLE_SHOWN).sort((a, b) => a.id.localeCompare(b.id));
  const places = new Map(
    ring.map((person, at) => {
      const angle = (2 * Math.PI * at) / ring.length;
      return [person.id, { ...person, x: Math.sin(angle) * WIDE, y: -Math.cos(angle) * HIGH }];
    }),
  );
  const sources = new Set(rumour?.holders.map(({ chain }) => chain[0].id));
  const node = ({ id, name, player, x, y }) => {
    const side = Math.abs(x) < 30 ? 0 : Math.sign(x);
    const style = `${player ? "player" : "npc"} ${sources.has(id) ? "source" : ""} ${rumour && !involved.has(id) ? "faded" : ""}`;
    return svg(
      "g",
      { class: style, transform: `translate(${x} ${y})` },
      svg("rect", { x: -NODE, y: -NODE, width: 2 * NODE, height: 2 * NODE, rx: player ? 6 : NODE }),
      svg("text", { class: "initial" }, initials(name)),
      svg("text", { x: side * (NODE + 8), y: side ? 0 : Math.sign(y) * (NODE + 14), "text-anchor": ["end", "middle", "start"][side + 1] }, name),
    );
  };
  const arrows = tellings()
    .filter(({ from, to }) => places.has(from) && places.has(to))
    .map(({ from, to, ids }) => arrow(places.get(from), places.get(to), ids.size, !rumour || ids.has(rumour.id) ? "" : "faded"));
  const head = svg(
    "marker",
    { id: "head", viewBox: "0 0 10 10", refX: 2, refY: 5, markerWidth: 11, markerHeight: 11, markerUnits: "userSpaceOnUse", orient: "auto" },
    svg("path", { d: "M0 0 10 5 0 10z" }),
  );
  const label = `${ring.length} people and ${arrows.length} tellings. Choose a piece of news for the same as a table.`;
  return svg("svg", { class: "graph", viewBox: "-370 -240 740 480", role: "img", "aria-label": label }, head, arrows, [...places.values()].map(node));
}

function table({ holders }) {
  const row = ({ chain, evidence, sure, when }) =>
    el("tr", {}, el("th", { scope: "row" }, chain.at(-1).name), [evidence, `${Math.round(sure * 100)}%`, when].map((text) => el("td", {}, text)));
  const heads = ["Who", "How they know", "Sure", "Since"].map((text) => el("th", { scope: "col" }, text));
  return el("table", {}, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, holders.map(row)));
}

function draw() {
  const rumour = rumours.find(({ id }) => id === chosen);
  const choice = (id, ...label) => {
    const onclick = () => draw((chosen = id));
    return el("li", {}, el("button", { onclick, "aria-current": id === (rumour?.id ?? null) && "true" }, ...label));
  };
  show(
    $("rumour-list"),
    choice(null, span("words", "All the news")),
    rumours.map(({ id, text, kind, known_by }) => choice(id, span("words", text), span("head", span("", kind), span("", `known to ${known_by}`)))),
  );
  if (!rumours.length) return show($("rumour"), el("p", { class: "empty" }, "Nobody has any news yet."));
  const key = rumour ? "A filled shape is where it started." : "A thicker arrow has carried more.";
  show(
    $("rumour"),
    el("h2", {}, rumour?.text ?? "Who told whom"),
    el("p", { class: "lead" }, `Circles are NPCs and squares are players. ${key}`),
    graph(rumour),
    rumour && table(rumour),
  );
}

export function showRumours(latest) {
  if (drawn === JSON.stringify(latest)) return;
  [rumours, drawn] = [latest, JSON.stringify(latest)];
  draw();
}
