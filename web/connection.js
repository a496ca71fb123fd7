// The socket to the server, which mends itself.

import { VERSION } from "./given.js";

/** @import { Reply, Request } from "./protocol.js" */

/** The server beats every 15 seconds, and answers at once. */
const SILENCE_MS = 40_000;
const ANSWER_MS = 6000;
const LONGEST_PAUSE_MS = 4000;

export class Connection {
  token = "";
  /** The token of a "continue elsewhere" link, until the server has put it in the cookie. */
  newToken = "";
  /** @type {WebSocket | null} */
  #socket = null;
  #attempt = 0;
  #failures = 0;
  #timer = 0;
  #listener;

  /** @param {{ opened(): void, heard(reply: Reply): void, lost(reason: string): void }} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  async connect() {
    const attempt = this.#drop();
    this.#giveUpAfter(ANSWER_MS);
    try {
      const response = await fetch("/page/visit", {
        method: "POST",
        headers: { "x-hanpan-new-token": this.newToken, "x-hanpan-last-token": this.token },
      });
      const body = await response.text();
      if (attempt !== this.#attempt) return;
      // Ours are sentences. A proxy's is a whole page.
      if (!response.ok) return this.#lose(response.status < 500 ? body.slice(0, 200) : "");
      const { token, version } = JSON.parse(body);
      if (version !== VERSION) return location.reload();
      [this.token, this.newToken] = [token, ""];
      this.#open();
    } catch {
      if (attempt === this.#attempt) this.#lose("");
    }
  }

  /** @param {Request} request */
  send(request) {
    if (!this.isOpen) return;
    this.#socket?.send(JSON.stringify(request));
    this.#giveUpAfter(ANSWER_MS);
  }

  #open() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/page/socket`);
    this.#socket = socket;
    socket.onopen = () => {
      socket.send(JSON.stringify({ token: this.token }));
      this.#giveUpAfter(SILENCE_MS);
      this.#listener.opened();
    };
    socket.onmessage = (event) => {
      this.#failures = 0;
      this.#giveUpAfter(SILENCE_MS);
      this.#listener.heard(JSON.parse(event.data));
    };
    socket.onclose = (event) => this.#lose(event.reason);
  }

  /** @param {number} wait */
  #giveUpAfter(wait) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#lose(""), wait);
  }

  /** @param {string} reason */
  #lose(reason) {
    this.#drop();
    // The jitter keeps everyone from coming back at once after a restart.
    const pause = Math.min(250 * 2 ** this.#failures++, LONGEST_PAUSE_MS) * (0.5 + Math.random());
    this.#timer = setTimeout(() => this.connect(), pause);
    this.#listener.lost(reason);
  }

  /** @returns {number} the number of the next attempt */
  #drop() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    return ++this.#attempt;
  }
}
