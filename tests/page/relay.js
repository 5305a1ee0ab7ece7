// A real relay on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

const PROGRAM = join(import.meta.dirname, "../../target/relay/release/examples/upfour-relay");

export const isLoopback = (address) => new URL(address).hostname === "127.0.0.1";

export class Relay {
  static async start(...options) {
    return new Relay().start(...options);
  }

  /** After `stop` it comes back at the same address, and has forgotten everything. */
  async start(...options) {
    const port = this.address ? new URL(this.address).port : "0";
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
