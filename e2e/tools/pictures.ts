// `cargo xtask pictures`: draws the sets that are named as arguments, or else all of them.

import { forgeSheets, fruitSheets, screenSheets } from "./pictures/contact-sheets.ts";
import { manualPictures } from "./pictures/manual.ts";
import { onStage, type Stage } from "./stage.ts";

const SETS: Record<string, (stage: Stage) => Promise<void>> = {
  manual: manualPictures,
  fruit: fruitSheets,
  screens: screenSheets,
  forge: forgeSheets,
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(SETS, name));
if (unknown) {
  console.error(`There is no set "${unknown}". Choose from: ${Object.keys(SETS).join(", ")}.`);
  process.exit(2);
}

await onStage(async (stage) => {
  for (const name of asked.length > 0 ? asked : Object.keys(SETS)) await SETS[name](stage);
});
