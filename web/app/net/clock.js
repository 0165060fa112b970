// The room's clock, estimated between messages.

// A message that looks this late means that the room's clock skipped an outage.
const SLIP_MILLIS = 1000;

export class RoomClock {
  /** The room's time less this page's. Messages are only ever late, so the greatest is the truest. */
  #offset = 0;
  /** @type {number | undefined} */
  #stoppedAt = 0;

  /** @returns {number} Milliseconds. */
  now() {
    return this.#stoppedAt ?? performance.now() + this.#offset;
  }

  /**
   * @param {number} now What a message says the time is.
   * @param {boolean} paused
   */
  observe(now, paused) {
    const offset = now - performance.now();
    const afresh = this.#stoppedAt !== undefined || offset < this.#offset - SLIP_MILLIS;
    this.#offset = afresh ? offset : Math.max(offset, this.#offset);
    this.#stoppedAt = paused ? now : undefined;
  }
}
