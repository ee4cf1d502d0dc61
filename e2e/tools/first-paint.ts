// Prints, as JSON, the start screen's HTML in each language, taken from the bundle in the folder that
// is named. The loader shows it until the program arrives, so there is no second screen to keep in step.

import { join } from "node:path";
import { type Browser, chromium } from "@playwright/test";
import { LAUNCH } from "../support/chromium.ts";

const [folder] = process.argv.slice(2);
/** Every request is answered from the folder. */
const PAGE = "http://127.0.0.1/index.html";

async function startScreen(browser: Browser, locale: string): Promise<[string, string]> {
  const page = await browser.newPage({ locale });
  await page.route("**/*", (route) => route.fulfill({ path: join(folder, new URL(route.request().url()).pathname) }));
  page.on("pageerror", (error) => console.error(error));
  await page.goto(PAGE);
  await page.waitForFunction(() => "__SUIKA__" in window);
  return page.locator(".start").evaluate((screen): [string, string] => {
    // The heap drops in when the program arrives.
    screen.querySelector(".heap")?.replaceChildren();
    // The page's security policy forbids them.
    for (const styled of screen.querySelectorAll("[style]")) styled.removeAttribute("style");
    return [document.documentElement.lang, screen.outerHTML.replaceAll("<!---->", "")];
  });
}

const browser = await chromium.launch(LAUNCH);
const copies = [await startScreen(browser, "en"), await startScreen(browser, "zh-CN")];
await browser.close();
console.log(JSON.stringify(Object.fromEntries(copies)));
