/** The page's language, as the browser's region writes it. */
function locale() {
  const { lang } = document.documentElement;
  return navigator.languages.find((tag) => tag.startsWith(lang)) ?? lang;
}

/** @param {number} time Its hour if it is today, or else its date. */
export function when(time) {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return new Date(time).toLocaleString(locale(), isToday ? { timeStyle: "short" } : { dateStyle: "medium" });
}

/** @param {number} day Counted from 1970. */
export const dateOf = (day) =>
  new Date(day * 86_400_000).toLocaleDateString(locale(), { dateStyle: "medium", timeZone: "UTC" });
