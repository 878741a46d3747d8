// The first use of a locator, a font or a frame is slow, in this process and in the page's.

/**
 * Does to a blank page what most runs do, and leaves it blank. It does not click, which would leave the pointer there.
 * @param {import('playwright-core').Page} page
 */
export async function rehearse(page) {
  /** @param {string} html */
  const show = (html) =>
    page.evaluate((html) => {
      document.body.innerHTML = html;
    }, html);
  await show("<h1>Rehearsal</h1><label>Text <input></label><button>Press</button>");
  await page.getByLabel("Text").fill("text");
  await page.getByRole("button", { name: "Press" }).scrollIntoViewIfNeeded();
  await show("");
}
