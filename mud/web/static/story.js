// The scrolling text of the game.

import { $, el, span } from "./dom.js";

const ENTRIES_KEPT = 600;
const log = $("log");
let following = true;
let lastTop = 0;

export const plain = (message) =>
  message.lines.map((line) => line.map(([text]) => text).join("")).join(" ");

function piece([text, style, command]) {
  const bar = style === "art" && text.match(/^\s*\[?(#*)(\.*)\]?\s*$/);
  if (bar && (bar[1] || bar[2])) {
    const width = `${(100 * bar[1].length) / (bar[1] + bar[2]).length}%`;
    return span("track", el("span", { class: "fill", style: { width } }));
  }
  if (style === "art") return el("span", { class: style, "aria-hidden": "true" }, text);
  if (command) return el("button", { class: style, "data-command": command }, text);
  return style === "plain" ? text : span(style, text);
}

const paragraphs = (lines) => lines.map((line) => el("p", {}, line.map(piece)));

/** `reader` is the player's screen-reader setting: words in place of maps and bars. */
export function tell(message, me, reader) {
  const { spoken, wrap, data } = message;
  let lines = message.lines;
  if (reader) lines = (spoken ?? lines).map((line) => line.filter(([, style]) => style !== "art"));
  if (!lines.length) return;
  const [first, second] = lines;
  if (!first.length && second?.length === 1 && second[0][1] === "title") {
    return add("room", el("h2", {}, second[0][0]), paragraphs(lines.slice(2)));
  }
  if (spoken && !reader) {
    const drawn = el("div", { "aria-hidden": "true" }, paragraphs(lines));
    return add(wrap ? "" : "table", drawn, el("div", { class: "unseen" }, paragraphs(spoken)));
  }
  const speech = data.find(([name]) => name === "Comm.Channel.Text")?.[1];
  const speaker = first[0]?.[1] === "npc" ? "by-npc" : speech?.talker === me ? "mine" : "";
  add(speech ? `speech ${speaker}` : wrap || reader ? "" : "table", paragraphs(lines));
}

export function add(style, ...children) {
  log.append(el("div", { class: `entry ${style}` }, ...children));
  // Someone who has scrolled back keeps their place for longer.
  while (log.childElementCount > ENTRIES_KEPT * (following ? 1 : 4)) log.firstChild.remove();
  if (following) requestAnimationFrame(toLatest);
  else $("latest").hidden = false;
}

export function toLatest() {
  following = true;
  $("latest").hidden = true;
  log.scrollTop = log.scrollHeight;
  lastTop = log.scrollTop;
}

export const turnPage = (pages) => log.scrollBy(0, pages * log.clientHeight * 0.85);

export const clear = () => log.replaceChildren();

log.addEventListener("scroll", () => {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 24;
  following = atEnd || (following && log.scrollTop >= lastTop);
  lastTop = log.scrollTop;
  if (following) $("latest").hidden = true;
});
$("latest").addEventListener("click", toLatest);
new ResizeObserver(() => following && toLatest()).observe(log);
