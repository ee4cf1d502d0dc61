// What axe-core finds wrong with a page.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Page } from "@playwright/test";
import type Axe from "axe-core";
import { comeToRest, whilePainted } from "./display.ts";

declare global {
  var axe: typeof Axe;
}

/** By every rule, or by `only` that one. */
export async function findings(page: Page, only?: string): Promise<string[]> {
  await comeToRest(page);
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(source());
  return whilePainted(page, () => violations(page, only));
}

/** The whole report is slow to send back, so it is read in the page. */
function violations(page: Page, only?: string): Promise<string[]> {
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({
      resultTypes: ["violations"],
      ...(runOnly ? { runOnly } : { rules: { "target-size": { enabled: true } } }),
    });
    return violations.flatMap(({ id, impact, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${impact} ${id} at ${target}: ${failureSummary}`),
    );
  }, only);
}

function source(): string {
  return readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
}
