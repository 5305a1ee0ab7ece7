// Does the jobs that the session lists, and fetches the hints that it wants shown.
/** @import { Job, Session } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Board } from "../board/board.js" */
/** @import { Failure } from "./client.js" */
import { setText } from "../dom.js";
import { showAlert } from "../panels/alert.js";
import { say } from "../text/say.js";
import { Client } from "./client.js";

/** The milliseconds of each attempt at hints. Verdicts show after every one, and jobs get a turn. */
const HINT_ATTEMPTS = [40, 120, 300, 600, 600, 600, 900, 900, 900, 900, 900, 900];

/**
 * @param {Client} client
 * @param {Job} job
 * @param {AbortSignal} signal
 * @returns {Promise<(session: Session) => void>} The command that answers it.
 */
async function perform(client, { task, link, after, milliseconds }, signal) {
  if (task === "choose") {
    const chosen = await client.ask(signal, task, link, Math.floor(Math.random() * 2 ** 32), milliseconds);
    return (session) => session.chose(after, chosen);
  }
  if (task === "review") {
    const review = await client.ask(signal, task, link, milliseconds);
    return (session) => session.judged(after, review);
  }
  if (task === "explain") {
    const why = await client.ask(signal, task, link, milliseconds);
    return (session) => session.explained(after, why);
  }
  if (task === "hints") {
    const hints = await client.ask(signal, task, link, milliseconds);
    return (session) =>
      session.hinted(
        after,
        hints.filter((hint) => hint !== null),
      );
  }
  return (session) => session.waited(after);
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
    const [command] = await Promise.all([perform(client, job, signal), paused]);
    if (!signal.aborted) app.send(command);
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

  /** @param {Failure} failure */
  function fail(failure) {
    app.send((session) => session.computerFailed());
    const isOpponent = app.sight.hasComputer && !app.sight.allowed.leave;
    showAlert(
      app,
      say(isOpponent ? "computer.stopped" : "computer.stopped-aside", { cause: say(`computer.${failure}`) }),
    );
  }

  function keepUp() {
    const { jobs, hints, state, hasComputer, hasComputerFailed, puzzle } = app.sight;
    const wanted = new Map(jobs.map((job) => [JSON.stringify(job), answer(job)]));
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
    if ((hasComputer || puzzle) && !hasComputerFailed) client.warmUp();
  }

  app.listen(keepUp);
  keepUp();
}
