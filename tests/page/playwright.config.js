import { defineConfig } from "@playwright/test";

const port = process.env.UPFOUR_TEST_PORT ?? "8794";
const path = "/games/upfour/";
const baseURL = `http://127.0.0.1:${port}${path}`;

export default defineConfig({
  outputDir: "../../target/playwright",
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    colorScheme: "dark",
    serviceWorkers: "block",
  },
  projects: [
    {
      name: "chromium",
      // Animations take a third of the time. The tests of the board turn them on, and Firefox has them throughout.
      use: { reducedMotion: "reduce", launchOptions: { executablePath: process.env.CHROMIUM } },
    },
    {
      // A stock Firefox, through WebDriver BiDi. What that cannot drive is tagged for Chromium alone.
      name: "firefox",
      grepInvert: /@chromium/,
      use: {
        browserName: "firefox",
        channel: "moz-firefox",
        launchOptions: { executablePath: process.env.FIREFOX },
      },
    },
  ],
  webServer: { command: `node server.js ${port} ${path}`, url: baseURL },
});
