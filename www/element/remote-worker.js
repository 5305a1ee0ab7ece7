/** @type {string | undefined} */
let importer;

/**
 * The site's build puts this in the place of `Worker`, whose script must be of the page's origin.
 * What that script imports may be of any.
 * @param {URL} script
 * @param {WorkerOptions} options
 */
export function RemoteWorker(script, options) {
  if (script.origin === origin) return new Worker(script, options);
  importer ??= URL.createObjectURL(
    new Blob([`import ${JSON.stringify(script)}`], { type: "text/javascript" }),
  );
  return new Worker(importer, options);
}
