// The Minds page: logging in, asking the server, and switching views.

import { $, el, press, show, span } from "./dom.js";
import { keepTicket, onLogin, showApp, showDoor, ticket } from "./door.js";
import { showRumours } from "./gossip.js";
import { showMisses, showReview } from "./queues.js";
import { addTurns, clearTurns, setAngerLimit } from "./turns.js";

const VIEWS = ["turns", "gossip", "review", "misses", "services"];
const REFRESH_MS = 3000;
const BETWEEN_TURNS_MS = 300;
const pause = (ms) => new Promise((done) => setTimeout(done, ms));
let visit = new AbortController();
let toastTimer = 0;

class Refusal extends Error {}

async function ask(path, body) {
  const response = await fetch(`api/${path}`, {
    headers: { Authorization: `Bearer ${ticket()}` },
    signal: visit.signal,
    ...(body && { method: "POST", body: JSON.stringify(body) }),
  });
  if (response.ok) return response.json();
  const why = await response.text();
  if (response.status === 401 || response.status === 403) leave(why);
  throw new Refusal(why);
}

const reason = (error) => (error instanceof Refusal ? error.message : "Can't reach the server.");

function leave(why) {
  visit.abort();
  visit = new AbortController();
  clearTurns();
  showRumours([]);
  for (const id of ["review-list", "misses-list", "service-list"]) show($(id));
  showDoor(why);
}

/** Do something to a queue, and say how it went. */
async function act(path, body, done) {
  const outcome = await ask(`minds/${path}`, body).then(() => done, reason);
  $("toast").textContent = outcome;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => show($("toast")), 6000);
  if (!$("app").hidden) await refresh().catch(() => {});
}

async function refresh() {
  const status = await ask("minds/status");
  const figure = (number, name) => span("", el("b", {}, number.toLocaleString()), ` ${name}`);
  setAngerLimit(status.anger_limit);
  show($("figures"), figure(status.players, "playing"), figure(status.judged, "lines judged"), figure(status.waiting, "waiting"));
  show($("service-list"), status.services.map((line) => el("li", { class: "box" }, line)));
  if ($("app").hidden) showApp();
  showReview(await ask("minds/review"), act);
  showMisses(await ask("minds/misses"), act);
  if (!$("gossip").hidden) showRumours(await ask("minds/rumours"));
}

async function repeat(work, restMs) {
  const { signal } = visit;
  while (!signal.aborted) {
    try {
      if (!document.hidden) await work();
      $("link").textContent = "";
      await pause(restMs);
    } catch {
      if (signal.aborted) return;
      if ($("app").hidden) showApp();
      $("link").textContent = "Reconnecting…";
      await pause(REFRESH_MS);
    }
  }
}

function watch() {
  let after = 0;
  repeat(refresh, REFRESH_MS);
  repeat(async () => {
    const turns = await ask(`minds/turns?after=${after}`);
    after = turns.at(-1)?.id ?? after;
    addTurns(turns);
  }, BETWEEN_TURNS_MS);
}

function view() {
  const name = VIEWS.find((each) => location.hash === `#/${each}`) ?? VIEWS[0];
  for (const each of VIEWS) $(each).hidden = each !== name;
  press($("views"), name);
  if (!$("app").hidden) refresh().catch(() => {});
}

onLogin(async (name, password) => {
  try {
    keepTicket((await ask("login", { name, password })).ticket);
    leave();
    watch();
  } catch (error) {
    showDoor(reason(error));
  }
});

$("leave").addEventListener("click", async () => {
  await ask("minds/logout", {}).catch(() => {});
  keepTicket(null);
  leave();
});
$("views").addEventListener("click", ({ target }) => {
  const name = target.closest("button")?.dataset.view;
  if (name) location.hash = `/${name}`;
});
addEventListener("hashchange", view);

view();
clearTurns();
if (ticket()) watch();
else showDoor();
