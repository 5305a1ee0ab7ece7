// The page's own session and transport, in Node.js.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import load, { Session } from "../../dist/upfour_page.js";
import { RELEASE } from "../../tests/page/server.js";
import { newIdentity } from "../../www/live/envelope.js";
import { Sockets } from "../../www/live/sockets.js";

await load({ module_or_path: readFileSync(join(RELEASE, "upfour_page_bg.wasm")) });

export const guestNamed = (name) => ({ identity: newIdentity(), name });

export class Player {
  onMove = () => {};

  constructor(relay, fragment) {
    const site = { relays: [relay], now: () => Math.floor(Date.now() / 1000) };
    this.sockets = new Sockets(site, (network) => this.send({ network }));
    this.session = new Session(fragment);
    this.send({ network: { relays: 1 } });
    setInterval(() => this.send({ network: "tick" }), 1000).unref();
  }

  send(command) {
    for (const event of this.session.send(command)) {
      if (event.kind === "moved") this.onMove();
      if (event.kind === "relay") this.sockets.carryOut(event);
    }
  }
}
