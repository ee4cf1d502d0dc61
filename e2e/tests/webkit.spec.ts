// A short visit in Safari's engine. `cargo xtask soak` runs it.

import { writeFileSync } from "node:fs";
import { golden } from "../support/golden.ts";
import { figures, photograph } from "../support/skins.ts";
import { expect, test } from "../support/test.ts";
import { WebKit } from "../support/webkit.ts";

test("in WebKit the golden games, the studio and the forge work", { tag: "@soak" }, async ({ page, server }, info) => {
  test.slow();
  await using webkit = await WebKit.start(info.outputPath("home"));
  await webkit.open(server);
  expect(await webkit.evaluate(() => navigator.vendor)).toBe("Apple Computer, Inc.");
  for (const { replay, score, hash } of Object.values(golden)) {
    expect(await webkit.evaluate((replay) => __SUIKA__.verify(replay), replay)).toMatchObject({ score, hash });
  }

  await webkit.click(".to-forge");
  await webkit.click(".wh-fuse-all");
  await webkit.click(".confirm .primary");
  expect(await webkit.text(".fused strong")).toBe("Wooden Sword");
  expect(await webkit.text("[data-material=gold] b")).toBe("2,000");
  await webkit.evaluate(() => history.back());

  await webkit.click(".to-studio");
  const { name, buffer } = await photograph(page, figures(3)[2]);
  writeFileSync(info.outputPath(name), buffer);
  await webkit.pick(info.outputPath(name));
  await webkit.click(".finale:not(.working) button:not([aria-disabled])");
  await webkit.text(".play .scores");
  const played = await webkit.evaluate(() => {
    __SUIKA__.drop(200);
    __SUIKA__.step(90);
    __SUIKA__.render();
    const { label, parts } = __SUIKA__.FRUITS[0];
    return { label, isOutline: parts.length > 5, fruit: __SUIKA__.state.balls.length };
  });
  expect(played).toEqual({ label: "five", isOutline: true, fruit: 1 });
});
