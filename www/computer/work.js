// Does the jobs that the session lists, and fetches the hints that it wants shown.
/** @import { Answer, Job } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Failure } from "./client.js" */
import { setText } from "../dom.js";
import { say } from "../text/say.js";
import { Client } from "./client.js";

/** The milliseconds of each attempt at hints. Verdicts show after every one, and jobs get a turn. */
const HINT_ATTEMPTS = [40, 120, 300, 600, 600, 600, 900, 900, 900, 900, 900, 900];

/**
 * @param {Client} client
 * @param {Job} job
 * @param {AbortSignal} signal
 * @returns {Promise<Answer>}
 */
async function perform(client, { task, link, milliseconds }, signal) {
  if (task === "wait") return task;
  const seed = Math.floor(Math.random() * 2 ** 32);
  if (task === "choose") return { choose: await client.ask(signal, task, link, seed, milliseconds) };
  return /** @type {Answer} */ ({ [task]: await client.ask(signal, task, link, milliseconds) });
}

/**
 * @param {App} app
 * @param {Board} board
 */
export function wire(app, board) {
  const client = new Client((isLoading) =>
    setText(app.part("activity"), isLoading ? say("computer.loading") : ""),
  );
  /** @type {Map<string, AbortController>} The work under way, by its question. */
  const running = new Map();

  /** @param {Job} job */
  const answer = (job) => async (/** @type {AbortSignal} */ signal) => {
    const paused = job.pause && new Promise((resolve) => setTimeout(resolve, job.pause));
    const [result] = await Promise.all([perform(client, job, signal), paused]);
    if (!signal.aborted) app.send({ answer: { after: job.after, answer: result } });
  };

  /** @param {string} link */
  const showHints = (link) => async (/** @type {AbortSignal} */ signal) => {
    signal.addEventListener("abort", () => board.set({ hints: [] }));
    for (const milliseconds of HINT_ATTEMPTS) {
      const hints = await client.ask(signal, "hints", link, milliseconds);
      board.set({ hints });
      if (!hints.some((hint) => hint?.verdict === "estimate")) return;
    }
  };

  const hasOpponent = ({ screen } = app.view) => screen.kind === "play" && screen.hasComputer;

  /** @param {Failure} failure */
  function fail(failure) {
    app.send("computerFailed");
    const isOpponent = hasOpponent();
    app.alert(
      say(isOpponent ? "computer.stopped" : "computer.stopped-aside", { cause: say(`computer.${failure}`) }),
    );
  }

  function keepUp() {
    const { jobs, hints, state, screen, hasComputerFailed } = app.view;
    const wanted = new Map(jobs.map((job) => [Object.values(job).join(), answer(job)]));
    if (hints) wanted.set(hints, showHints(hints));
    const dropped = [...running].filter(([question]) => !wanted.has(question));
    for (const [question, work] of dropped) {
      running.delete(question);
      work.abort();
    }
    client.expect(state.settings);
    for (const [question, start] of wanted) {
      if (running.has(question)) continue;
      const work = new AbortController();
      running.set(question, work);
      start(work.signal).catch(fail);
    }
    if ((hasOpponent() || screen.kind === "puzzle") && !hasComputerFailed) client.warmUp();
  }

  app.listen(keepUp);
  keepUp();
}
