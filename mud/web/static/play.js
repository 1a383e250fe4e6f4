// The Play page: it joins the socket to the story, the panels and the command line.

import { $, press } from "./dom.js";
import { keepTicket, onLogin, showApp, showDoor, ticket } from "./door.js";
import { Link } from "./link.js";
import * as panels from "./panels.js";
import * as story from "./story.js";
import * as typing from "./typing.js";

// The game repeats these back, so echoing them too would show each twice.
const SPEECH = /^\s*(['":]|(say|ask|talk|whisper|tell|reply|emote|chat)\s)/i;
const MOST_SENT = 300_000; // any more could pass the size at which the server hangs up
const MOST_ECHOED = 1000;
const hasKeyboard = matchMedia("(pointer: fine)");
let me = { name: "", commands: [] };
let reader = false;
let lastWords = "";

function view(name) {
  $("app").dataset.view = name;
  press($("views"), name);
}

function showTime() {
  if (!me.name) return;
  const hours = me.hours + (Date.now() - me.since) / 1000 / me.hour_seconds;
  const [hour, minute] = [Math.floor(hours % 24), Math.floor((hours % 1) * 6) * 10];
  const digits = (number) => String(number).padStart(2, "0");
  $("clock").textContent = `Day ${Math.floor(hours / 24) + 1}, ${digits(hour)}:${digits(minute)}`;
  $("clock").classList.toggle("night", hour < 5 || hour >= 21);
}

function entered(notice) {
  const arriving = $("app").hidden;
  if (notice.name !== me.name) {
    story.clear();
    if (me.name) typing.forget();
  }
  me = { ...notice, since: Date.now() };
  $("link").textContent = "";
  $("minds").hidden = me.role !== "admin";
  display({ colour: true, reader: false });
  showTime();
  showApp();
  if (arriving && hasKeyboard.matches) $("line").focus();
}

function display(chosen) {
  reader = chosen.reader;
  $("app").classList.toggle("colourless", !chosen.colour);
}

function message(notice, playing) {
  lastWords = story.plain(notice) || lastWords;
  if (playing) {
    for (const [name, payload] of notice.data) panels.update(name, payload);
    story.tell(notice, me.name, reader);
  } else if (notice.lines[0]?.[0]?.[1] === "bad" && !ticket()) {
    link.close();
    showDoor(lastWords.replace("If it is yours: connect NAME PASSWORD", "If it is yours, log in."));
  }
}

const link = new Link({
  notice: (notice, playing) => ({ entered, display, message, prompt: typing.ask })[notice.type]?.(notice, playing),
  lost() {
    if (!$("link").textContent && me.name) story.add("notice", "The connection was lost.");
    $("link").textContent = "Reconnecting…";
    showApp();
  },
  ended: (sentAway) => showDoor(sentAway ? lastWords : "Can't reach the game. Try again in a moment."),
});

function send(text) {
  if (text.length > MOST_SENT) {
    story.add("notice", "That is far more than the game can read, so none of it was sent.");
    return true;
  }
  if (!link.send(text)) return false;
  const shown = text.split("\n").filter((line) => line.trim() && !typing.isSecret(line) && !SPEECH.test(line));
  if (shown.length) story.add("typed", shown.join(" · ").slice(0, MOST_ECHOED));
  story.toLatest();
  return true;
}

typing.listen(send, (first) => [...(first ? me.commands : panels.names()), ...panels.exitNames()]);

onLogin((name, password, verb) => {
  keepTicket(null);
  link.open(`${verb || "connect"} ${name} ${password}`);
});

document.addEventListener("click", (event) => {
  const { command, start, view: wanted } = event.target.closest("button, g")?.dataset ?? {};
  const walking = event.target.closest("#map, #exits");
  if (wanted || ((command || start) && !walking)) view(wanted ?? "story");
  if (start) typing.start(start);
  if (command && $("line").type !== "password") send(command);
  // On a phone, focus would raise the keyboard over the answer.
  if (command && (hasKeyboard.matches || !event.detail)) $("line").focus();
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || $("app").hidden) return;
  view("story");
  $("line").focus();
});

setInterval(showTime, 2000);
if (ticket()) link.open();
else showDoor();
