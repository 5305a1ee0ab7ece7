// Playwright drives only its own build of Firefox, so this goes through WebDriver.
import { execSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { Builder, By } from "selenium-webdriver";
import { Options, ServiceBuilder } from "selenium-webdriver/firefox.js";

test("Firefox plays a whole game against the computer, and keeps it", async ({ baseURL }, info) => {
  const firefox = await new Builder()
    .forBrowser("firefox")
    .setFirefoxOptions(new Options().addArguments("--headless"))
    .setFirefoxService(new ServiceBuilder(execSync("command -v geckodriver", { encoding: "utf8" }).trim()))
    .build();
  const find = (selector) => firefox.findElement(By.css(selector));
  const expectText = (selector, words) => expect.poll(() => find(selector).getText()).toMatch(words);
  try {
    await firefox.get(`${baseURL}#rules=classic&seats=perfect,human`);
    for (let move = 0; move < 21; move++) {
      await expectText("#status", /Yellow|wins/);
      if ((await find("#status").getText()).includes("wins")) break;
      await find('#columns button:not([aria-label$="full"])').click();
    }
    await expectText("#status", /Red wins/);

    await firefox.get(baseURL);
    await expectText("#status", /Red wins/);
    await find("#review").click();
    await expectText("#review-note", /found/);
    writeFileSync(info.outputPath("firefox.png"), await firefox.takeScreenshot(), "base64");
    const hasRedDisc = () => {
      const canvas = document.getElementById("board");
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some((red, at) => at % 4 === 0 && red > 230 && data[at + 1] < 100 && data[at + 3] > 250);
    };
    expect(await firefox.executeScript(hasRedDisc)).toBe(true);
    expect(await find("#alert").getText()).toBe("");
  } finally {
    await firefox.quit();
  }
});
