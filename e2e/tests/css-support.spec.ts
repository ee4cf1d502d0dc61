// The built styles use nothing that the oldest browsers in the manual lack.

import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { unsupported, type Versions } from "../support/css-support.ts";

const ROOT = new URL("../../", import.meta.url);
const BUNDLE = new URL("crates/melonforge/bundle/", ROOT);

/** A browser that lacks one of these loses only a nicety. */
const OPTIONAL = [
  // For one kind of device, which has them.
  "-webkit-tap-highlight-color",
  "-webkit-touch-callout",
  "cursor",
  "resize",
  "text-size-adjust",
  // Safari anchors no scrolling, so there is none to turn off.
  "overflow-anchor",
  // Early versions heed it only where something scrolls.
  "overscroll-behavior",
  // Scroll bars look as the system has them, and lines break where they fall.
  "scrollbar-color",
  "scrollbar-width",
  "text-wrap",
];

function promised(): Versions {
  const manual = readFileSync(new URL("docs/playing.md", ROOT), "utf8");
  const [chrome, safari, firefox] =
    manual
      .match(/Chrome (\S+), Safari (\S+) or Firefox (\d+)/)
      ?.slice(1)
      .map(Number) ?? [];
  expect(readFileSync(new URL("xtask/src/web.rs", ROOT), "utf8")).toContain(
    `"chrome${chrome},firefox${firefox},safari${safari}"`,
  );
  return { chrome, chrome_android: chrome, webview_android: chrome, safari, safari_ios: safari, firefox };
}

/** The first download's, and those inside each part. */
function builtStyles(): string {
  const parts = readdirSync(BUNDLE).filter((name) => name.endsWith(".wasm"));
  const modules = parts.map((name) => new WebAssembly.Module(readFileSync(new URL(name, BUNDLE))));
  const sections = modules.flatMap((module) => WebAssembly.Module.customSections(module, "styles"));
  return [readFileSync(new URL("page.css", BUNDLE)), ...sections.map((section) => Buffer.from(section))].join("");
}

test("every feature of the styles is in those browsers, or can be done without", () => {
  const styles = builtStyles();
  expect(styles).toContain(".wh-cell");
  const lacking = unsupported(styles, promised());
  const isOf = (feature: string) => (fault: string) => new RegExp(`^${feature}(:| in )`).test(fault);
  expect(lacking.filter((fault) => !OPTIONAL.some((feature) => isOf(feature)(fault)))).toEqual([]);
  expect(
    OPTIONAL.filter((feature) => !lacking.some(isOf(feature))),
    "no longer an exception",
  ).toEqual([]);
});

test("the check finds each kind of feature that is too new", () => {
  const sheet = `a { paint-order: stroke; --size: 3dvh; color: color-mix(in srgb, red, blue); mask: none; colour: red }
    b:user-valid { grid-template-rows: subgrid; -webkit-mask: none; mask: none } @scope (a) { b { top: 1cqh } }
    @media (scripting: none) { a { top: 0 } } @supports (top: 1lh) { a { top: 1lh } }`;
  const found = [
    ":user-valid",
    "(scripting)",
    "@scope",
    "color-mix()",
    "colour",
    "dvh",
    "grid-template-rows: subgrid",
    "mask",
    "paint-order",
  ];
  expect(unsupported(sheet, { chrome: 105 })).toEqual(found.map((name) => `${name} in chrome`).sort());
});
