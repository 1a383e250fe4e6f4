// The command line: history, completion, and prompts for passwords.

import { $, show, span } from "./dom.js";
import { turnPage } from "./story.js";

const LINES_KEPT = 200;
const CHOICES_SHOWN = 12;
const input = $("line");
const usualPlaceholder = input.placeholder;
let history = [];
let place = 0;
let draft = "";

/** Whether a line may hold a password, and so is neither shown nor remembered. */
export const isSecret = (line) =>
  input.type === "password" || /^\s*(passw\w*|connect|create)\s+\S/i.test(line);

export function forget() {
  [history, place, input.value] = [[], 0, ""];
}

export function ask({ text, secret }) {
  const asking = text.trim() !== ">";
  $("prompt").textContent = asking ? text : "Command";
  $("prompt").classList.toggle("asking", asking);
  input.placeholder = asking ? "" : usualPlaceholder;
  if (input.type === "password" && !secret) input.value = "";
  input.type = secret ? "password" : "text";
}

export function start(text) {
  input.value = text;
  input.focus();
}

function recall(step) {
  if (place === history.length) draft = input.value;
  place = Math.max(0, Math.min(history.length, place + step));
  input.value = history[place] ?? draft;
}

/** Returns false when there is nothing to add or show, so that Tab moves on as usual. */
function complete(words) {
  const [, before, word] = input.value.match(/^(.*?)(\S*)$/);
  if (!word || input.selectionStart < input.value.length) return false;
  const fits = (each) => each.toLowerCase().startsWith(word.toLowerCase());
  const found = [...new Set(words(!before.trim()))].filter(fits).sort();
  if (!found.length || $("choices").childElementCount) return false;
  let shared = found[0];
  while (!found.every((each) => each.toLowerCase().startsWith(shared.toLowerCase()))) {
    shared = shared.slice(0, -1);
  }
  input.value = before + shared + (found.length === 1 ? " " : "");
  if (found.length > 1) show($("choices"), found.slice(0, CHOICES_SHOWN).map((w) => span("", w)));
  return true;
}

/** `send(line)` says whether the line went. `words(isFirst)` gives what Tab may complete. */
export function listen(send, words) {
  $("typing").addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input.value;
    const kept = line.trim() && !isSecret(line) && line !== history.at(-1);
    if (!send(line)) return;
    if (kept) history = [...history.slice(1 - LINES_KEPT), line];
    [place, input.value] = [history.length, ""];
    show($("choices"));
    input.focus();
  });
  input.addEventListener("input", () => show($("choices")));
  input.addEventListener("paste", (event) => {
    const lines = event.clipboardData.getData("text").split(/\r\n?|\n/);
    if (lines.length < 2 || input.type === "password") return;
    // As in a terminal: each finished line is sent, and the rest waits to be finished.
    event.preventDefault();
    const rest = lines.pop() + input.value.slice(input.selectionEnd);
    if (send(input.value.slice(0, input.selectionStart) + lines.join("\n"))) input.value = rest;
  });
  input.addEventListener("keydown", (event) => {
    const { key } = event;
    if (event.isComposing || event.shiftKey || input.type === "password") return;
    if (key === "ArrowUp" || key === "ArrowDown") recall(key === "ArrowUp" ? -1 : 1);
    else if (key === "PageUp" || key === "PageDown") turnPage(key === "PageUp" ? -1 : 1);
    else if (key !== "Tab" || !complete(words)) return;
    event.preventDefault();
  });
}
