// The languages that the page has.
import { readdirSync } from "node:fs";

export const TAGS = readdirSync(new URL("../../www/text/languages", import.meta.url)).map((file) =>
  file.replace(".js", ""),
);
export const catalogueOf = async (tag) => (await import(`../../www/text/languages/${tag}.js`)).default;
