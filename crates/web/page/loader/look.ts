// The day or the night look, as the class `day` or `night` on the document. It is set before anything is painted.

const DARK = "(prefers-color-scheme: dark)";
let chosen: string | undefined;

export function followLook(look: string | undefined): void {
  matchMedia(DARK).addEventListener("change", () => setLook(chosen));
  setLook(look);
}

/** Anything but `day` and `night` follows the system. */
export function setLook(look: string | undefined): void {
  chosen = look;
  const isNight = look === "night" || (look !== "day" && matchMedia(DARK).matches);
  document.documentElement.classList.toggle("night", isNight);
  document.documentElement.classList.toggle("day", !isNight);
  // The first of these tags whose `media` holds gives the browser's bars their colour.
  document.querySelector("meta[name=theme-color]")?.setAttribute("media", isNight ? "all" : "not all");
  dispatchEvent(new Event("look"));
}
