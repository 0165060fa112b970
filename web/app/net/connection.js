// A room as this page knows it, and commands that are delivered once through any reconnection.
// To follow `room`, `table` or `state`, watch them: see lib/watch.js.

import { translateNames } from "../lib/names.js";
import { Refusal } from "../lib/refusal.js";
import { changed } from "../lib/watch.js";
import { t } from "../lib/words.js";
import { RoomClock } from "./clock.js";
import { Reconnector } from "./reconnector.js";
import { backoff, randomId } from "./retry.js";

/**
 * @import { Command, Message, Room, Table, Watching } from "../lib/protocol.js"
 *
 * @typedef {object} Events
 * @property {Record<string, number>} reactions
 * @property {Refusal} ended The hub has closed the connection for good, for this reason.
 *
 * @typedef {{command: Command, resolve: () => void, reject: (refusal: Refusal) => void}} Pending
 */

const TABLES_KEPT = 64;

export class Connection {
  /** @type {Room | undefined} */
  room;
  /** @type {Map<string, Table>} */
  tables = new Map();
  /** In milliseconds, as the hub measured it, or 0. */
  roundTrip = 0;
  /** True while the hub answers, but can't store commands. */
  stalled = false;
  /** @type {Promise<Room>} Resolves when the room has first arrived. */
  ready;

  /** @type {Map<string, Pending>} */
  #pending = new Map();
  /** Set while commands wait to be sent again. They go together, so that none overtakes another. */
  #retrying = false;
  /** @type {Watching | undefined} */
  #watching;
  #events = new EventTarget();
  #clock = new RoomClock();
  #life = new AbortController();
  /** @type {(room: Room) => void} */
  #arrived = () => {};
  #transport;

  /**
   * @param {string} key The room's code or watch id.
   * @param {{token?: string, signal?: AbortSignal}} [how] Without a token it watches. The signal closes it.
   */
  constructor(key, { token, signal } = {}) {
    this.#transport = new Reconnector(
      {
        key,
        token,
        watching: () => this.#watching,
        onFrame: (messages) => this.#receive(messages),
        onEnd: (reason) => this.#end(reason),
      },
      () => this.#resume(),
    );
    this.ready = new Promise((resolve) => {
      this.#arrived = resolve;
    });
    if (signal?.aborted) this.close();
    signal?.addEventListener("abort", () => this.close(), { signal: this.signal });
  }

  /** Aborts when the connection has closed for good, from either end. */
  get signal() {
    return this.#life.signal;
  }

  get state() {
    return this.#transport.state;
  }

  /** The table that I sit at; in a casual room, the one table. */
  get table() {
    return this.tables.get(this.room?.table ?? "");
  }

  /** @returns {number} The room's clock in milliseconds. */
  now() {
    return this.#clock.now();
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {(detail: Events[Name]) => void} listener
   * @param {AbortSignal} [signal] Stops the listening.
   */
  on(name, listener, signal) {
    this.#events.addEventListener(name, (event) => listener(/** @type {CustomEvent} */ (event).detail), {
      signal,
    });
  }

  /**
   * @param {Command} fields
   * @returns {Promise<void>} Resolves once the command is stored, or rejects with a Refusal.
   */
  send(fields) {
    if (this.state === "closed") return Promise.reject(new Refusal("closed", t("ui.errors.closed")));
    const command = { ...fields, id: randomId() };
    return new Promise((resolve, reject) => {
      this.#pending.set(command.id, { command, resolve, reject });
      if (!this.#retrying) this.#transport.send(command);
    });
  }

  /**
   * Chooses what is sent of a competition, now and after every reconnection.
   * @param {Watching} watching
   */
  watch(watching) {
    this.#watching = watching;
    this.#transport.send({ type: "watch", id: randomId(), ...watching });
  }

  /** Commands that are still unanswered stay so: whoever sent them has gone. */
  close() {
    this.#pending.clear();
    this.#retrying = false;
    this.#transport.close();
    this.#life.abort();
  }

  /** @param {Refusal | undefined} reason */
  #end(reason) {
    this.close();
    reason?.worded.then(() => this.#emit("ended", reason));
  }

  #resume() {
    this.roundTrip = 0;
    if (this.#watching && this.state === "socket") this.watch(this.#watching);
    this.#resend();
    changed();
  }

  #resend() {
    this.#retrying = false;
    for (const { command } of this.#pending.values()) this.#transport.send(command);
  }

  /** @param {Message[]} messages */
  #receive(messages) {
    for (const message of messages) {
      if (message.type === "room") this.#takeRoom(translateNames(message));
      else if (message.type === "table") this.#takeTable(translateNames(message));
      else if (message.type === "reactions") this.#emit("reactions", message.counts);
      else if (message.type === "link") this.roundTrip = message.roundTrip ?? 0;
      else if (message.type === "ack") this.#settle(message.id);
      else if (message.type === "error") this.#settle(message.id ?? "", Refusal.from(message));
    }
    // Not after each message, so that watchers see a frame's room and its table together.
    if (messages.some(({ type }) => ["room", "table", "link"].includes(type))) changed();
  }

  /**
   * The latest message is believed, whatever its `seq`: a store restored from a backup while every
   * hub was down starts no new epoch.
   * @param {Room} room
   */
  #takeRoom(room) {
    if (room.epoch !== this.room?.epoch) this.tables.clear();
    this.room = room;
    this.#clock.observe(room.now, room.phase === "paused");
    this.#arrived(room);
  }

  /** @param {Table} table */
  #takeTable(table) {
    this.tables.delete(table.table);
    this.tables.set(table.table, table);
    for (const id of [...this.tables.keys()].slice(0, -TABLES_KEPT)) this.tables.delete(id);
    this.#clock.observe(table.now, this.room?.phase === "paused");
  }

  /**
   * @param {string} id
   * @param {Refusal} [refusal]
   */
  #settle(id, refusal) {
    const pending = this.#pending.get(id);
    if (!pending) return;
    const stalled = refusal?.passing ?? false;
    if (stalled !== this.stalled) {
      this.stalled = stalled;
      changed();
    }
    if (stalled) {
      if (!this.#retrying) setTimeout(() => this.#retrying && this.#resend(), backoff(2));
      this.#retrying = true;
      return;
    }
    this.#pending.delete(id);
    if (refusal) refusal.worded.then(pending.reject);
    else pending.resolve();
  }

  /**
   * @template {keyof Events} Name
   * @param {Name} name
   * @param {Events[Name]} detail
   */
  #emit(name, detail) {
    this.#events.dispatchEvent(new CustomEvent(name, { detail }));
  }
}
