// Usage: node frames.js SITE. Times the frames of a push, on a full board of each size.
import { openSite } from "./site.js";

/** Runs in the page. Reading a pixel makes the canvas finish its drawing inside the timing. */
async function measure() {
  const context = document.getElementById("board").getContext("2d");
  const request = requestAnimationFrame;
  const times = [];
  window.requestAnimationFrame = (draw) =>
    request(() => {
      const start = performance.now();
      draw();
      context.getImageData(0, 0, 1, 1);
      times.push(performance.now() - start);
    });
  const buttons = document.querySelectorAll("#columns button");
  const inputs = [];
  for (let move = 0; move < 6; move++) {
    const start = performance.now();
    buttons[buttons.length - 1 - move].click();
    inputs.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 1100));
  }
  const median = (values) => values.sort((a, b) => a - b)[values.length >> 1].toFixed(1);
  return `${median(times)} ms a frame, ${median(inputs)} ms to handle a move (medians)`;
}

for (const [rows, cols] of [
  [6, 7],
  [200, 200],
]) {
  const { page, browser } = await openSite(process.argv[2]);
  const moves = Array.from({ length: rows * cols }, (_, move) => 1 + Math.floor(move / rows));
  await page.goto(
    `http://localhost/index.html#rows=${rows}&cols=${cols}&connect=200&players=3&moves=${moves}`,
  );
  await page.waitForSelector("#columns button");
  console.log(`${rows} by ${cols}: ${await page.evaluate(measure)}`);
  await browser.close();
}
