/** @import { Listed, ListedClub, ListedLine, State } from "../../upfour_page.js" */
/** @import { App } from "../app.js" */
/** @import { Roster } from "../text/live.js" */
/** @import { Key } from "../text/say.js" */
import { thumbnail } from "../board/thumbnail.js";
import { button, create, setText, sureButton } from "../dom.js";
import { when } from "../text/dates.js";
import { liveHeadline, nameOf, newsOf, rosterOf } from "../text/live.js";
import { explain, headline, levelName } from "../text/phrases.js";
import { isolated, list, say } from "../text/say.js";
import { variant } from "../text/variant.js";
import { card, closeDialog, showDialog } from "./dialog.js";
import { createMessages, download, importButton } from "./files.js";

const GAMES_A_PAGE = 12;
const FIRST_LINES = 2;
const MORE_LINES = 20;
/** The least milliseconds between two fillings. An import in another tab can change thousands of games. */
const REFILLING = 100;

/** @param {State} state */
function opponent({ seats, solved }) {
  const levels = seats.flatMap((seat) => (seat === "human" ? [] : [levelName(seat, solved)]));
  if (levels.length === seats.length) return say("recent.computers");
  return levels.length ? say("recent.against", { levels: list(levels) }) : say("recent.people");
}

/** @type {(state: State, live?: Roster | null) => string} */
const standing = (state, live) =>
  `${live ? liveHeadline(live, state) : headline(state)} · ${say("recent.moves", { count: state.moveCount })}`;

/** @param {Roster} live */
function friends(live) {
  const others = live.sides.flatMap(({ isSeated }, index) =>
    isSeated && index + 1 !== live.me ? [nameOf(live, index + 1)] : [],
  );
  return others.length ? say("recent.live", { players: list(others) }) : say("recent.invitation");
}

/** @type {(remove: () => void, question: Key) => HTMLElement} */
const deleteButton = (remove, question) => sureButton("recent.delete", question, remove, "plain delete");

/** @param {App} app The stored games, each with the lines that it has left. */
export function open(app) {
  const games = create("ul", { className: "games" });
  const clubs = create("ul", { className: "games" });
  const messages = createMessages();
  const more = create("button", { type: "button", onclick: () => addGames() });

  /** @type {(id: string, line: ListedLine, title: string, smallPrint: string[], link?: string) => HTMLElement} */
  function opener(id, { state, cells }, title, smallPrint, link) {
    const element = card(title, smallPrint, () => {
      const [event] = app.send({ open: { stored: { id, link } } });
      if (event?.kind === "unopened") fill();
    });
    element.prepend(thumbnail(state.settings, cells));
    return element;
  }

  /** @param {Listed} game */
  function otherLines({ id, otherLineCount }) {
    const lines = create("div", { className: "lines" });
    const rest = create("button", {
      type: "button",
      className: "quiet",
      onclick: () => addLines(MORE_LINES),
    });
    let shown = 0;
    /** @param {number} count */
    function addLines(count) {
      for (const line of app.session.otherLines(id, shown, shown + count))
        rest.before(opener(id, line, say("recent.other-line"), [standing(line.state)], line.link));
      shown += count;
      setText(rest, say("recent.more-lines", { count: otherLineCount - shown }));
      if (shown >= otherLineCount) rest.remove();
    }
    lines.append(rest);
    addLines(FIRST_LINES);
    return lines;
  }

  /** @param {string} id */
  function remove(id) {
    dialog.dataset.staysOpen = "";
    app.send({ delete: id });
    delete dialog.dataset.staysOpen;
    close.focus();
  }

  /** @param {ListedClub} club */
  function clubItem({ id, name, member, members, isOrganiser }) {
    const role = say(isOrganiser ? "club.you-organise" : "club.you-are", { player: isolated(member) });
    const smallPrint = [`${say("club.members", { count: members })} · ${role}`];
    const main = card(name || say("club.title"), smallPrint, () => app.send({ open: { club: id } }));
    return create(
      "li",
      {},
      main,
      deleteButton(() => remove(id), isOrganiser ? "club.sure-end" : "club.sure-leave"),
    );
  }

  /** @param {Listed} game */
  function item(game) {
    const { id, time, line, problem, isInPlay, otherLineCount, room, isStudy, title } = game;
    const live = room ?? (game.live && rosterOf(game.live));
    const age = isInPlay ? say("recent.in-play") : time && when(time);
    const kind = line && (isStudy ? say("recent.study") : live ? friends(live) : opponent(line.state));
    const news = line && room?.attention && newsOf(room, line.state);
    const main = line
      ? opener(id, line, title || variant(line.state), [
          standing(line.state, live),
          ...(news && news !== liveHeadline(room, line.state) ? [news] : []),
          age ? `${kind} · ${age}` : String(kind),
        ])
      : create("span", {}, say("unopened.stored-game", { problem: problem && explain(problem) }));
    main.classList.toggle("marked", Boolean(room?.attention));
    return create(
      "li",
      {},
      main,
      deleteButton(() => remove(id), room?.may.resign ? "recent.sure-resign" : "recent.sure"),
      otherLineCount ? otherLines(game) : "",
    );
  }

  function addGames(count = GAMES_A_PAGE) {
    const page = app.session.list(games.children.length, games.children.length + count);
    games.append(...page.games.map(item));
    const left = page.total - games.children.length;
    more.hidden = left <= 0;
    setText(more, say("recent.more", { count: left }));
    none.hidden = page.total > 0;
  }

  function fill(count = GAMES_A_PAGE) {
    clubs.replaceChildren(...app.session.clubs().map(clubItem));
    games.replaceChildren();
    addGames(count);
  }

  function exportAll() {
    const [text, count] = app.session.exportAll();
    download("upfour-games.txt", text);
    messages.show({ fault: count ? say("recent.left-out", { count }) : "" });
  }

  const none = create("p", {}, say("recent.none"));
  const close = button("close", closeDialog);
  const footer = [
    messages.done,
    messages.alert,
    button("recent.export", exportAll),
    ...importButton(app, messages),
    close,
  ];
  let [revision, isDue] = [-1, false];
  function follow() {
    if (revision === app.view.revision || isDue) return;
    [revision, isDue] = [app.view.revision, true];
    fill(Math.max(GAMES_A_PAGE, games.children.length));
    setTimeout(() => {
      isDue = false;
      follow();
    }, REFILLING);
  }
  const dialog = showDialog(app, "recent", [clubs, none, games, more], footer, follow);
}
