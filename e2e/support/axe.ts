// What axe-core finds wrong with a page.

import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

export async function findings(page: Page): Promise<string[]> {
  // Each animation ends where the layout has it, so this is the view at rest, with nothing half faded.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
  });
  // Sending axe to the page is slow, so it is sent only once.
  const axeSource = (await page.evaluate(() => "axe" in window)) ? ";" : undefined;
  const { violations } = await new AxeBuilder({ page, axeSource })
    .options({ resultTypes: ["violations"], rules: { "target-size": { enabled: true } } })
    // The page has no frames, and this saves opening a second page for each view.
    .setLegacyMode()
    .analyze();
  return violations.flatMap(({ id, impact, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${impact} ${id} at ${target}: ${failureSummary}`),
  );
}
