import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { isLoopback } from "./relay.js";

export const RELEASE = join(import.meta.dirname, "../../dist");

/**
 * Serves a folder under a sub-path, as a plain static host would.
 * A host's `quirk` sees each request first, and answers it or changes it.
 * The site's own `relays.json` is never served. In its place is the server's `relays`, which must be on loopback.
 */
export function serve(folder, prefix, port = 0, quirk = () => {}) {
  const files = sirv(folder, { dev: true });
  const server = createServer((request, response) => {
    quirk(request, response);
    if (response.writableEnded) return undefined;
    if (!request.url.startsWith(prefix)) return response.writeHead(404).end();
    request.url = request.url.slice(prefix.length - 1);
    if (request.url === "/relays.json") {
      if (!server.relays.every(isLoopback)) throw new Error(`Only loopback may be listed: ${server.relays}`);
      return response.end(JSON.stringify(server.relays));
    }
    return files(request, response);
  });
  server.relays = [];
  return new Promise((resolve) => server.listen(port, "127.0.0.1", () => resolve(server)));
}

if (import.meta.main) await serve(RELEASE, process.argv[3], Number(process.argv[2]));
