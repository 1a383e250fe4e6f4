// The two queues that an admin works through: withheld lines, and missed ones.

import { $, capitalised, el, show, span } from "./dom.js";

/** Add and remove cards, and leave the rest alone: somebody may be halfway through one. */
function sync(name, rows, card, whenEmpty) {
  const list = $(`${name}-list`);
  const wanted = new Set(rows.map(({ id }) => String(id)));
  const held = list.contains(document.activeElement);
  for (const item of [...list.children]) if (!wanted.delete(item.dataset.id)) item.remove();
  for (const row of rows) {
    if (wanted.has(String(row.id))) list.append(el("li", { class: "box", "data-id": row.id }, card(row)));
  }
  if (!rows.length) show(list, el("li", { class: "empty" }, whenEmpty));
  if (held && !list.contains(document.activeElement)) $(name).focus({ preventScroll: true });
  $(`${name}-count`).textContent = rows.length || "";
}

const heading = (who, tag, why) => el("h3", {}, span("", who), " ", span("tag bad", tag), " ", span("dim", why));
const button = (style, label, onclick) => el("button", { class: style, onclick }, label);

export function showReview(rows, act) {
  const card = ({ id, npc_name, player, heard, authored, text, status, why, approvable }) => {
    const part = (name, words) => words && [el("dt", {}, name), el("dd", { class: "words" }, words)];
    return [
      heading([span("npc", capitalised(npc_name)), player ? [" to ", span("player", player)] : ", voiced ahead"], status, why),
      el("dl", {}, part("Heard", heard), part("Authored", authored), part("Withheld", text)),
      el(
        "div",
        { class: "actions" },
        approvable ? button("primary", "Approve", () => act(`review/${id}/approve`, {}, "Approved.")) : span("dim", "This one can't be approved."),
        button("", "Reject", () => act(`review/${id}/reject`, {}, "Rejected.")),
      ),
    ];
  };
  sync("review", rows, card, "No lines are waiting for review.");
}

export function showMisses({ lines, choices }, act) {
  const card = ({ id, npc, npc_name, player, line, why, tone, p }) => {
    const options = (names) => names.map((name) => el("option", {}, name));
    const question = el("select", {}, options(Object.keys(choices[npc])));
    const answer = el("select", { required: "required" });
    question.onchange = () => show(answer, el("option", {}, ""), options(choices[npc][question.value]));
    if (why === "no topic matched" && choices[npc].topic) question.value = "topic";
    question.onchange();
    const teach = () =>
      answer.reportValidity() &&
      act(`misses/${id}/label`, { question: question.value, label: answer.value }, `That is now an example of ${answer.value}.`);
    return [
      heading([span("player", player), " to ", span("npc", npc_name)], why, `judged ${tone}, ${Math.round(p * 100)}%`),
      el("p", { class: "words" }, line),
      el(
        "div",
        { class: "actions" },
        el("label", {}, span("dim", "Question"), question),
        el("label", {}, span("dim", "Answer"), answer),
        button("primary", "Teach", teach),
        button("", "Drop", () => act(`misses/${id}/drop`, {}, "Dropped.")),
      ),
    ];
  };
  sync("misses", lines, card, "No line has been missed.");
}
