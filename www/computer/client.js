/** @import { Settings } from "../../upfour.js" */
/** @import { Computer } from "../../upfour_search.js" */

/** @typedef {"choose" | "hints" | "review" | "line"} Method */
/** @typedef {{ method: Method, values: unknown[] }} Request */
/** @typedef {Request & { signal: AbortSignal, resolve: (result: never) => void }} Job */

/**
 * The page's end of the search worker.
 *
 * A busy worker hears nothing, so it gets one short job at a time. The answer to a job whose signal
 * was aborted never comes, and neither does any answer once the worker has failed.
 */
export class Client {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Job[]} The first is with the worker. */
  #jobs = [];
  /** @type {Error | null} */
  #failure = null;
  #onFailure;
  #settings = "";

  /** @param {(failure: Error) => void} onFailure Called whenever a job cannot be done. */
  constructor(onFailure) {
    this.#onFailure = onFailure;
  }

  /**
   * @template {Method} M
   * @param {AbortSignal} signal
   * @param {M} method
   * @param {Parameters<Computer[M]>} values
   * @returns {Promise<ReturnType<Computer[M]>>}
   */
  ask(signal, method, ...values) {
    return new Promise((resolve) => {
      const failure = this.#failure;
      if (failure) queueMicrotask(() => this.#onFailure(failure));
      else if (this.#jobs.push({ signal, method, values, resolve }) === 1) this.#sendNext();
    });
  }

  /**
   * Wasm memory never shrinks, so each kind of game gets a new worker, with one set of tables.
   * @param {Settings} settings Those of the game now shown. Jobs for other settings are dropped.
   */
  expect(settings) {
    if (this.#settings === JSON.stringify(settings)) return;
    this.#settings = JSON.stringify(settings);
    this.#worker?.terminate();
    this.#worker = null;
    this.#jobs = [];
  }

  /** Starts the worker ahead of its first job. */
  warmUp() {
    if (this.#worker) return this.#worker;
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.addEventListener("error", ({ message }) => this.#fail(message ?? "its script did not load"));
    this.#worker.addEventListener("message", ({ data: { result, problem } }) => {
      if (problem) return this.#fail(problem);
      const job = this.#jobs.shift();
      if (!job?.signal.aborted) job?.resolve(/** @type {never} */ (result));
      this.#sendNext();
    });
    return this.#worker;
  }

  #sendNext() {
    this.#jobs = this.#jobs.filter((job) => !job.signal.aborted);
    const [job] = this.#jobs;
    if (job) this.warmUp().postMessage({ method: job.method, values: job.values });
  }

  /** @param {string} problem */
  #fail(problem) {
    this.#worker?.terminate();
    this.#failure = new Error(problem);
    if (this.#jobs.splice(0).length) this.#onFailure(this.#failure);
  }
}

/**
 * Waits, and never goes on if the signal is aborted meanwhile.
 * @param {AbortSignal} signal
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export const pause = (signal, milliseconds) =>
  new Promise((resolve) => setTimeout(() => signal.aborted || resolve(), milliseconds));
