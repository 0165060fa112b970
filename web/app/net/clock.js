// The room's clock, estimated between messages.

// A fresh entry that looks this late means that the room's clock skipped an outage.
const SLIP_MILLIS = 1000;

export class RoomClock {
  /** The room's time less this page's. Messages are only ever late, so the greatest is the truest. */
  #offset = Number.NEGATIVE_INFINITY;
  #seq = 0;
  /** @type {number | undefined} */
  #stoppedAt = 0;

  /** @returns {number} Milliseconds. */
  now() {
    return this.#stoppedAt ?? performance.now() + this.#offset;
  }

  /** @param {{seq: number, now?: number, phase: string}} message A room or a table. */
  observe({ seq, now = 0, phase }) {
    if (seq < this.#seq) return;
    const offset = now - performance.now();
    const slipped = seq > this.#seq && offset < this.#offset - SLIP_MILLIS;
    this.#offset = slipped || this.#stoppedAt !== undefined ? offset : Math.max(offset, this.#offset);
    this.#stoppedAt = phase === "paused" ? now : undefined;
    this.#seq = seq;
  }
}
