/** @import { Computer, Settings } from "../../upfour_search.js" */
import { startWorker } from "#start-worker";

/** @typedef {"choose" | "hints" | "review" | "explain" | "fairStart"} Method */
/** @typedef {"unloaded" | "crashed" | "refused"} Failure */
/** @typedef {{ method: Method, values: unknown[] }} Request */
/** @typedef {Request & { signal: AbortSignal, resolve(result: never): void, reject(failure: Failure): void }} Call */

/**
 * The page's end of the search worker.
 *
 * A busy worker hears nothing, so it gets one short call at a time. A call whose signal is aborted
 * is never settled. After a crash, the next call starts a new worker.
 */
export class Client {
  /** @type {Worker | null} */
  #worker = null;
  #isReady = false;
  /** @type {Call | undefined} */
  #running;
  /** @type {Call[]} */
  #waiting = [];
  #settings = "";
  #onLoading;

  /** @param {(isLoading: boolean) => void} onLoading Whether a call is waiting for the worker to load. */
  constructor(onLoading) {
    this.#onLoading = onLoading;
  }

  /**
   * @template {Method} M
   * @param {AbortSignal} signal
   * @param {M} method
   * @param {Parameters<Computer[M]>} values
   * @returns {Promise<ReturnType<Computer[M]>>} It is rejected with a `Failure`.
   */
  ask(signal, method, ...values) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ signal, method, values, resolve, reject });
      signal.addEventListener("abort", () => this.#advance());
      this.#advance();
    });
  }

  /**
   * Wasm memory never shrinks, so each kind of game gets a new worker, with one set of tables.
   * @param {Settings} settings Those of the game now shown.
   */
  expect(settings) {
    if (this.#settings === JSON.stringify(settings)) return;
    this.#settings = JSON.stringify(settings);
    this.stop();
  }

  /** Starts the worker ahead of its first call. */
  warmUp() {
    if (this.#worker) return;
    try {
      this.#worker = startWorker();
    } catch {
      return this.#fail("unloaded");
    }
    this.#worker.onerror = () => this.#fail(this.#isReady ? "crashed" : "unloaded");
    this.#worker.onmessage = ({ data: { isReady, result, failure } }) => {
      if (failure && failure !== "refused") return this.#fail(failure);
      this.#isReady ||= isReady;
      const call = this.#running;
      this.#running = undefined;
      if (call?.signal.aborted === false)
        (failure ? call.reject : call.resolve)(/** @type {never} */ (failure ?? result));
      this.#advance();
    };
  }

  #advance() {
    this.#waiting = this.#waiting.filter((call) => !call.signal.aborted);
    if (this.#waiting.length) this.warmUp();
    this.#onLoading(this.#waiting.length > 0 && !this.#isReady);
    if (!this.#isReady || this.#running) return;
    this.#running = this.#waiting.shift();
    if (this.#running)
      this.#worker?.postMessage({ method: this.#running.method, values: this.#running.values });
  }

  /** Ends the worker. The call that it was working on is never settled. */
  stop() {
    this.#worker?.terminate();
    [this.#worker, this.#isReady, this.#running] = [null, false, undefined];
  }

  /** @param {Failure} failure */
  #fail(failure) {
    const calls = [this.#running, ...this.#waiting.splice(0)];
    this.stop();
    this.#onLoading(false);
    for (const call of calls) if (call?.signal.aborted === false) call.reject(failure);
  }
}
