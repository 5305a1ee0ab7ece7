import { chromium } from "@playwright/test";

/** A blank page in Chromium that can import the files of a folder. */
export async function openSite(folder) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ serviceWorkers: "block" });
  await page.route("**", (route) => {
    const { pathname } = new URL(route.request().url());
    return route.fulfill(pathname === "/" ? { contentType: "text/html" } : { path: folder + pathname });
  });
  await page.goto("http://localhost/");
  return { page, browser };
}
