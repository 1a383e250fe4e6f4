// The WebSocket. It comes back by itself, unless the server sent it away.

import { keepTicket, ticket } from "./door.js";

const SENT_AWAY = 1000;
const SILENCE_MS = 60_000;
const LONGEST_WAIT_MS = 10_000;

export class Link {
  #socket = null;
  #timer = 0;
  #failures = 0;
  #playing = false;

  /** `on` has notice(notice), lost() and ended(sentAway). */
  constructor(on) {
    this.on = on;
    const hurry = () => this.#failures && !this.#socket && ticket() && this.open();
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
  }

  /** Enter with a line to type at the banner, or else with the ticket. */
  open(firstLine) {
    this.close();
    const url = new URL("ws", location.href.replace(/^http/, "ws"));
    const socket = new WebSocket(url, ["hearsay.1", ...(firstLine ? [] : [`ticket.${ticket()}`])]);
    this.#socket = socket;
    this.#expectNews();
    socket.onopen = () => firstLine && socket.send(firstLine);
    socket.onclose = (event) => this.#closed(event.code);
    socket.onmessage = (event) => {
      this.#expectNews();
      for (const notice of JSON.parse(event.data)) {
        if (notice.type === "ticket") keepTicket(notice.ticket);
        if (notice.type === "entered") [this.#playing, this.#failures] = [true, 0];
        if (this.#socket === socket) this.on.notice(notice, this.#playing);
      }
    };
  }

  send(text) {
    const ready = this.#playing && this.#socket.readyState === WebSocket.OPEN;
    if (ready) this.#socket.send(text);
    return ready;
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    [this.#socket, this.#playing] = [null, false];
  }

  #expectNews() {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#closed(), SILENCE_MS);
  }

  #closed(code) {
    this.close();
    if (code === SENT_AWAY || !ticket()) {
      keepTicket(null);
      return this.on.ended(code === SENT_AWAY);
    }
    // Spread out, so that a restarted server isn't met by everyone at once.
    const wait = Math.min(LONGEST_WAIT_MS, 400 * 1.6 ** this.#failures++);
    this.#timer = setTimeout(() => this.open(), wait * (0.5 + Math.random() / 2));
    this.on.lost();
  }
}
