/** The bundler of the npm package's user finds the worker only if it is written exactly like this. */
export const startWorker = () => new Worker(new URL("worker.js", import.meta.url), { type: "module" });
