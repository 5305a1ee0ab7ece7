// `embed.html?mode=replay&theme=dark#LINK`
const board = document.createElement("upfour-board");
for (const [name, value] of new URLSearchParams(location.search))
  if (["mode", "theme", "lang"].includes(name)) board.setAttribute(name, value);
const follow = () => board.setAttribute("link", location.hash);
addEventListener("hashchange", follow);
follow();
document.body.append(board);
