import { Client } from "./client.js";

/** @type {Client["ask"]} A dialog's one question, to a worker of its own, as it may be about other settings than the board's. */
export function askOnce(signal, method, ...values) {
  const client = new Client(() => {});
  signal.addEventListener("abort", () => client.stop());
  return client.ask(signal, method, ...values).finally(() => client.stop());
}
