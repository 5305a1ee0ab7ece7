/** @type {string | undefined} */
let script;

/** For a development server, which would not find the worker's file. */
export function startWorker() {
  // @ts-expect-error scripts/site/pack.js defines it.
  script ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
  return new Worker(script, { type: "module" });
}
