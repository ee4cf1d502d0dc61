// A browser's translation. The words stay the same, and `translate="no"` is not heeded, as some translators do not.

import type { Page } from "@playwright/test";

declare global {
  /** Puts the page's own text back, as Chrome's "Show original" does. */
  var showOriginal: () => void;
}

/** From now on, replaces each text a moment after it appears: as Chrome does, with a `font`, or as Safari does, with new text. */
export function translate(page: Page, like: "Chrome" | "Safari"): Promise<void> {
  return page.evaluate((like) => {
    const originals = new Map<ChildNode, Text>();
    const pass = () => {
      const [texts, walker]: [Text[], TreeWalker] = [
        [],
        document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT),
      ];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        if (!text.data.trim() || originals.has(text) || text.parentElement?.closest("font, script, option")) continue;
        const standIn = like === "Chrome" ? document.createElement("font") : new Text(text.data);
        if (standIn instanceof Element) standIn.appendChild(document.createElement("font")).append(text.data);
        originals.set(standIn, text);
        text.parentElement?.setAttribute("data-translated", text.data);
        text.before(standIn);
        text.remove();
      }
    };
    pass();
    const timer = setInterval(pass, 20);
    globalThis.showOriginal = () => {
      clearInterval(timer);
      for (const [standIn, text] of originals) if (standIn.isConnected) standIn.replaceWith(text);
    };
  }, like);
}
