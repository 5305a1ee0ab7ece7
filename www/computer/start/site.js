/** @type {string | undefined} */
let importer;

/** A worker's script must be of the page's origin, which the site need not be. What it imports may be of any. */
export function startWorker() {
  const script = new URL("worker.js", import.meta.url);
  if (script.origin === origin) return new Worker(script, { type: "module" });
  importer ??= URL.createObjectURL(
    new Blob([`import ${JSON.stringify(script)}`], { type: "text/javascript" }),
  );
  return new Worker(importer, { type: "module" });
}
