// A replay ends with the same bits in every browser as it does natively.

import { readFileSync } from "node:fs";
import { melonforge } from "../support/binary.ts";
import type { Summary } from "../support/console.ts";
import { askFirefox } from "../support/firefox.ts";
import { golden, goldenFormats } from "../support/golden.ts";
import { autoplay } from "../support/runs.ts";
import { expect, test } from "../support/test.ts";

const SOAK = Number(process.env.SOAK ?? 1);

/** The golden games and matches, and some games that the command line plays now. */
function games() {
  const fresh = Array.from({ length: 2 * SOAK }, (_, seed) =>
    autoplay("--mode", seed % 2 ? "tumble" : "classic", "--seed", `${seed}`),
  );
  const all = [...Object.values(golden), ...fresh];
  expect(all).toHaveLength(5 + 2 * SOAK);
  const formats = Object.values(goldenFormats);
  expect(formats).toHaveLength(9);
  return {
    replays: [...all, ...formats].map(({ replay }) => replay),
    ends: [...all.map(({ score, hash }) => ({ score, hash })), ...formats.map(({ end }) => end)],
  };
}

test.setTimeout(90_000 * SOAK);

test("recorded games end with their pinned hashes in Chromium", async ({ player }) => {
  const { replays, ends } = games();
  await player.open();
  const summaries: Summary[] = await player.page.evaluate(
    (replays) => Promise.all(replays.map((r) => __SUIKA__.verify(r))),
    replays,
  );
  expect(summaries).toMatchObject(ends);
});

test("recorded games end with their pinned hashes in Firefox", async () => {
  const path = (name: string) => test.info().outputPath(name);
  const { replays, ends } = games();
  melonforge(["export", path("page.html")]);
  const question = `[navigator.userAgent, await Promise.all(${JSON.stringify(replays)}.map((r) => __SUIKA__.verify(r)))]`;
  const answer = await askFirefox({ html: readFileSync(path("page.html"), "utf8") }, question, path("profile"));
  expect(answer).toMatchObject([expect.stringContaining("Firefox/"), ends]);
});
