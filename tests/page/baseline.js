// What the oldest browsers of package.json's `browserslist` lack, by MDN's compatibility data.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const data = createRequire(import.meta.url)("@mdn/browser-compat-data");
const { browserslist } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
const oldest = browserslist.map((browser) => browser.split(" >= "));

function isLacking({ __compat }) {
  const has = ([browser, version]) =>
    [__compat.support[browser] ?? []]
      .flat()
      .some(
        ({ version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) =>
          !(flags || prefix || alias) &&
          Number.parseFloat(String(added).replace("≤", "")) <= Number(version) &&
          !(Number.parseFloat(removed) <= Number(version)),
      );
  return Boolean(__compat) && !oldest.every(has);
}

const lackingIn = (features) =>
  Object.keys(features).filter((name) => name !== "__compat" && isLacking(features[name]));

/** Globals as `[name]`, and their members as `[name, member]` or `[name, member, "static"]`. */
export const LACKING_APIS = Object.entries({ ...data.api, ...data.javascript.builtins }).flatMap(
  ([owner, members]) =>
    isLacking(members)
      ? [[owner]]
      : lackingIn(members).map((member) => [owner, ...member.split(/_(?=static)/)]),
);

export const LACKING_CSS = [
  ...lackingIn(data.css.properties).map((name) => `${name}:`),
  ...lackingIn(data.css.selectors).map((name) => `:${name}`),
  ...lackingIn(data.css["at-rules"]).map((name) => `@${name}`),
  ...[data.css.types, data.css.types.color].flatMap(lackingIn).map((name) => `${name}(`),
];

/** Runs in the page, and makes its browser as poor as the oldest ones. */
export function forgetApis(apis) {
  for (const [name, member, isStatic] of apis) {
    const owner = name === "Window" ? window : window[name];
    if (!member) Reflect.deleteProperty(window, name);
    else
      for (const holder of [owner, !isStatic && owner?.prototype])
        if (holder) Reflect.deleteProperty(holder, member);
  }
}
