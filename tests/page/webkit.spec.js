// Playwright drives only its own build of WebKit, so this goes through WebDriver to WebKitGTK.
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";

test("WebKit plays a whole game against the computer, with hints and a reload @chromium", async ({
  baseURL,
}, info) => {
  const port = await findFreePort("127.0.0.1");
  const options = { detached: true, stdio: "ignore" };
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], options);
  const server = `http://127.0.0.1:${port}`;
  try {
    await expect(() => fetch(`${server}/status`)).toPass({ timeout: 20_000 });
    const browser = await new Builder().usingServer(server).forBrowser("MiniBrowser").build();
    const find = (selector) => browser.findElement(By.css(selector));
    const expectText = (selector, words) =>
      expect(async () => expect(await find(selector).getText()).toMatch(words)).toPass({ timeout: 20_000 });

    await browser.get(`${baseURL}#rules=classic&seats=perfect,human`);
    await expectText("#detail", /column 4/);
    await find("#hints").click();
    await expectText(".ruler", /Red\s*in \d/);
    await browser.navigate().refresh();
    await expectText(".ruler", /Red\s*in \d/);
    for (let move = 0; move < 21 && !/win/.test(await find("#status").getText()); move++) {
      await find('.columns button:not([aria-label$="full"])').click();
      await expectText("#detail", /^Red/);
    }
    await expectText("#status", /wins/);

    await browser.get(baseURL);
    await expectText("#status", /wins/);
    await find("#review").click();
    await expectText("#review-note", /^Move \d+ (decided|lost) the game/);
    writeFileSync(info.outputPath("webkit.png"), await browser.takeScreenshot(), "base64");
    const hasRedDisc = () => {
      const canvas = document.querySelector(".board canvas");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((red, at) => at % 4 === 0 && red > 230 && data[at + 1] < 100 && data[at + 3] > 250);
    };
    expect(await browser.executeScript(hasRedDisc)).toBe(true);
    expect(await find("#alert").getText()).toBe("");
    await browser.quit();
  } finally {
    process.kill(-driver.pid);
  }
});
