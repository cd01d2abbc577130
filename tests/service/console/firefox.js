// Plays a short fight in Firefox, which Playwright drives only in a build of its own, and prints what it saw.
// The arguments are the browser's program and the server's address.
import puppeteer from "puppeteer-core";

const [executablePath, url] = process.argv.slice(2);
/** @param {string} name @param {string} team @param {number} x */
const fighter = (name, team, x) => ({
  ref: name,
  name,
  team,
  position: { x, y: 4 },
  // Nobody can fall in the few shots that are fired.
  level: 20,
  weapon: { catalogId: "colt-10mm-pistol", loaded: 8 },
});
const table = {
  format: "wasteland-table",
  version: 2,
  characters: [fighter("Ian", "Party", 2), fighter("Garl", "Raiders", 8)],
};

// The same seeds each time.
function fixChance() {
  let draws = 0;
  /** @param {any} bytes */
  crypto.getRandomValues = (bytes) => bytes.fill(++draws);
}

const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 0 });
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  /** @type {string[]} */
  const errors = [];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setViewport({ width: 1440, height: 900 });
  await page.evaluateOnNewDocument(fixChance);
  await page.goto(`${url}/healthz`);
  await page.evaluate((text) => localStorage.setItem("wasteland-table", text), JSON.stringify(table));
  await page.goto(url);

  const settle = () => page.waitForSelector("main[data-busy=false]");
  /** @param {string} selector */
  async function click(selector) {
    await settle();
    await page.locator(selector).click();
    await settle();
  }
  const press = (/** @type {string} */ name) => click(`::-p-xpath(//button[normalize-space()="${name}"])`);

  await press("Draw");
  const [from, to] = await page.$eval("[role=application]", (drawing) =>
    [0.5, 2.5].map((y) => {
      const matrix = /** @type {SVGGraphicsElement} */ (drawing).getScreenCTM() ?? undefined;
      return new DOMPoint(4.5, y).matrixTransform(matrix).toJSON();
    }),
  );
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 2 });
  await page.mouse.up();
  for (const name of ["Stop drawing", "Start the fight"]) await press(name);
  await click(".option");
  for (const name of ["End turn", "Auto-play", "End fight", "End the fight"]) await press(name);

  const [text, route] = await page.evaluate(() => [localStorage["wasteland-table"], location.hash]);
  const { log, map } = JSON.parse(text);
  const operations = log.map((/** @type {Action} */ { calls }) => calls[0].operation);
  console.log(JSON.stringify({ errors, walls: map.walls?.length, operations, route }));
} finally {
  await browser.close();
}
