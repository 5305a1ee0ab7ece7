// The build puts this into `index.html`, before everything else. Any browser must be able to run it.

// Some hosts serve a folder's page without the closing slash, which relative addresses need.
if (!/(\/|\/index|\.html?)$/.test(location.pathname))
  history.replaceState(history.state, "", `${location.pathname}/${location.search}${location.hash}`);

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
