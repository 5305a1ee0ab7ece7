// A real relay on loopback: our own, or the nostr-rs-relay that `NOSTR_RS_RELAY` names.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

const PROGRAM = join(import.meta.dirname, "../../target/relay/release/examples/upfour-relay");

export const isLoopback = (address) => new URL(address).hostname === "127.0.0.1";

async function freePort() {
  await using server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  return String(server.address().port);
}

/** With the settings that it ships with, but for the address and a database in memory. */
async function startStockRelay(program, port) {
  using folder = mkdtempDisposableSync(join(tmpdir(), "relay-"));
  const config = join(folder.path, "config.toml");
  writeFileSync(
    config,
    `[network]\naddress = "127.0.0.1"\nport = ${port}\n[database]\nin_memory = true\n[options]\nreject_future_seconds = 1800\n`,
  );
  const child = spawn(program, ["--config", config], { env: { RUST_LOG: "info" } });
  for await (const line of createInterface(child.stdout)) if (line.includes("listening on")) break;
  child.stdout.resume();
  return child;
}

export class Relay {
  static async start(...options) {
    return new Relay().start(...options);
  }

  /** After `stop` it comes back at the same address, and has forgotten everything. */
  async start(...options) {
    const port = this.address ? new URL(this.address).port : "0";
    if (process.env.NOSTR_RS_RELAY && !options.length) {
      this.address ??= `ws://127.0.0.1:${await freePort()}`;
      this.process = await startStockRelay(process.env.NOSTR_RS_RELAY, new URL(this.address).port);
      return this;
    }
    this.process = spawn(PROGRAM, ["--port", port, ...options], { stdio: ["pipe", "pipe", "inherit"] });
    this.address = String(await once(this.process.stdout, "data")).trim();
    return this;
  }

  async stop() {
    if (this.process.kill("SIGKILL")) await once(this.process, "exit");
  }

  hang = () => this.process.kill("SIGSTOP");
  wake = () => this.process.kill("SIGCONT");
}
