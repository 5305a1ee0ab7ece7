// Serves the release build under a sub-path, as a plain static host would.
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const [port, prefix] = process.argv.slice(2);
const files = sirv(fileURLToPath(new URL("../../dist", import.meta.url)), { dev: true });

createServer((request, response) => {
  if (!request.url.startsWith(prefix)) return response.writeHead(404).end();
  request.url = request.url.slice(prefix.length - 1);
  return files(request, response);
}).listen(Number(port), "127.0.0.1");
