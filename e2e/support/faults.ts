// What can be wrong with a layout. Each function runs in the page, so it uses nothing from outside itself.

import type { Insets } from "./screen.ts";

/** What is visible and not wholly in the safe area, is cut off or spills, or is a control under 44 px. */
export function misfits(insets: Insets): string[] {
  return [...document.querySelectorAll("button, input, canvas, h1, h2, p, dt, dd, li, strong, .card, .fruit")]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }) && !element.matches(".spoken"))
    .filter((element) => {
      const { left, top, right, bottom, width, height } = element.getBoundingClientRect();
      const small = element.matches("button, input") && Math.min(width, height) < 44;
      const spills =
        !element.matches(".round, .fruit, :has(.fruit), .link input") && element.scrollWidth > element.clientWidth + 1;
      const margins = [top - insets.top, left - insets.left];
      margins.push(innerHeight - insets.bottom - bottom, innerWidth - insets.right - right);
      return small || spills || Math.min(...margins) < 0;
    })
    .map((element) => `does not fit: ${element.outerHTML.slice(0, 120)}`);
}

/** Which of `parts` is wider than its place or than the screen, or is a control under 44 px or a picture of no size. */
export function sidewaysMisfits(parts: string): string[] {
  return [...document.querySelectorAll(parts)]
    .filter((element) => {
      const { left, right, width, height } = element.getBoundingClientRect();
      const small = Math.min(width, height) < (element.matches("button, select, input") ? 44 : 12);
      const hasOverhang = element.matches(".round, .spoken, .forge-tabs *, .fighter > .body");
      const spills = !hasOverhang && element.scrollWidth > element.clientWidth + 1;
      return element.checkVisibility() && (small || spills || left < 0 || right > innerWidth);
    })
    .map((element) => `does not fit: ${element.outerHTML.slice(0, 140)}`);
}

/** What a script can scroll. That covers more than a finger can, since focus scrolls too. */
export function scrollers(): string[] {
  return [...document.querySelectorAll("*")]
    .filter((element) => {
      element.scrollTo(50, 50);
      return !element.matches(".spoken, .link input") && element.scrollLeft + element.scrollTop > 0;
    })
    .map((element) => `scrolls: ${element.tagName} ${element.className}`);
}

export function overlaps(selector: string): string[] {
  const parts = [...document.querySelectorAll(selector)].filter((part) =>
    part.checkVisibility({ visibilityProperty: true }),
  );
  if (parts.length < 2) return [`nothing to compare: ${selector}`];
  return parts.flatMap((one, index) =>
    parts
      .slice(0, index)
      .filter((other) => {
        const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      })
      .map((other) => `overlap: ${one.className} and ${other.className}`),
  );
}

/** The controls that a press would miss, even after scrolling to them. */
export function covered(selector: string): string[] {
  const controls = [...document.querySelectorAll(selector)].filter((control) =>
    control.checkVisibility({ visibilityProperty: true }),
  );
  if (controls.length === 0) return [`nothing to press: ${selector}`];
  const isHit = (control: Element) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    return control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return controls
    .filter((control) => {
      if (!isHit(control)) control.scrollIntoView({ block: "center" });
      return !isHit(control);
    })
    .map((control) => `is covered: ${control.outerHTML.slice(0, 120)}`);
}

/** Whether the board has lost its proportions, or has too little of the safe area's height. */
export function boardFaults({ top, bottom }: Insets): string[] {
  const { width, height } = (document.getElementById("board") as Element).getBoundingClientRect();
  const least = (innerWidth > innerHeight ? 0.9 : 0.7) * (innerHeight - top - bottom);
  return Math.abs(width / height - 420 / 700) < 0.005 && height > least ? [] : [`wrong board: ${width}x${height}`];
}

/** Whether less than `share` of an element can be seen without scrolling, or none of it. */
export async function outOfSight({ selector, share }: { selector: string; share: number }): Promise<string[]> {
  const [{ intersectionRatio: seen }] = await new Promise<IntersectionObserverEntry[]>((report) =>
    new IntersectionObserver(report).observe(document.querySelector(selector) as Element),
  );
  return seen > 0 && seen > share - 1e-9 ? [] : [`is out of sight: ${selector}`];
}
