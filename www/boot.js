// The build puts this into `index.html`, before everything else. Any browser must be able to run it.
/** @type {Record<string, Record<string, string>>} Each language's words for a page that has not started. */
// @ts-expect-error The build defines it.
var words = FIRST_WORDS;

// Some hosts serve a folder's page without the closing slash, which relative addresses need.
if (!/(\/|\/index|\.html?)$/.test(location.pathname))
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);

function savedLanguage() {
  try {
    return localStorage.getItem("upfour/language");
  } catch (_) {
    return null;
  }
}

// The first language that the site has, of the address's, the menu's and the browser's.
var asked = /[?&]lang=([^&]*)/.exec(location.search);
var language =
  [asked ? asked[1] : "", savedLanguage() || ""]
    .concat(navigator.languages || [])
    .map((tag) => tag.toLowerCase().split(/[-_]/)[0])
    .filter((tag) => Object.keys(words).indexOf(tag) >= 0)[0] || "en";
document.documentElement.lang = language;

// The page's own script has not run by then.
document.addEventListener("readystatechange", () => {
  if (document.readyState !== "interactive") return;
  Object.keys(words[language]).forEach((id) => {
    /** @type {HTMLElement} */ (document.getElementById(id)).textContent = words[language][id];
  });
});

function giveAdvice() {
  document.documentElement.className = "failed";
}

addEventListener("unhandledrejection", giveAdvice);
addEventListener(
  "error",
  (event) => {
    if (event.target === window || event.target instanceof HTMLScriptElement) giveAdvice();
  },
  true,
);
if (!("noModule" in HTMLScriptElement.prototype)) giveAdvice();
