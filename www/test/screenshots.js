// node www/test/screenshots.js FOLDER [STATE]...: pictures of the built page, at both widths and in both themes.
import { join } from "node:path";
import { STATES } from "./states.js";
import { DESKTOP, PHONE, startSite } from "./support.js";

const [folder, ...wanted] = process.argv.slice(2);
const site = await startSite();
try {
  for (const name of wanted.length > 0 ? wanted : Object.keys(STATES)) {
    for (const [width, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
      await site.visit(STATES[name][0], (page) => shoot(page, name, width), device);
    }
  }
} finally {
  await site.close();
}

async function shoot(page, name, width) {
  await STATES[name][1]?.(page);
  const fullPage = (await page.locator("dialog").count()) === 0;
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await page.screenshot({ path: join(folder, `${name}-${width}-${colorScheme}.png`), fullPage });
  }
}
