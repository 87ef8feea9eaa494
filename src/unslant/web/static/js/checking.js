// One question to the server at a time. A reply to any but the latest is dropped.

export class Checking {
  busy = false;
  failure = null;
  #latest = null;
  #timer = 0;
  #waiting = [];

  /** `onAnswer` gets the answer, or null after a failure. */
  constructor(ask, onAnswer) {
    this.ask = ask;
    this.onAnswer = onAnswer;
  }

  /** Forget the question in flight, and ask anew after `delay` milliseconds. With Infinity, wait to be told. */
  schedule(delay) {
    clearTimeout(this.#timer);
    this.#latest?.abort();
    this.busy = true;
    if (delay < Infinity) this.#timer = setTimeout(() => this.#run(), delay);
  }

  /** Resolves once there is an answer about the present text. */
  async settled() {
    if (this.busy) await new Promise((resolve) => this.#waiting.push(resolve));
    if (this.failure) throw this.failure;
  }

  async #run() {
    const { signal } = (this.#latest = new AbortController());
    let answer = null;
    let failure = null;
    try {
      answer = await this.ask(signal);
    } catch (error) {
      failure = error;
    }
    if (signal.aborted) return;
    Object.assign(this, { busy: false, failure });
    this.onAnswer(answer);
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
