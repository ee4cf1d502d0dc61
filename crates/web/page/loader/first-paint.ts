// Shows a copy of the start screen until the program arrives, and keeps what is pressed on it.

/** The start screen's HTML, by the tag of its language. */
export type Copies = Record<string, string>;

interface Settings {
  language?: string;
  mode?: string;
  muted?: boolean;
  look?: string;
}

const PREFIX = "melonforge.";
/** A tap's click comes a moment after the finger lifts. */
const CLICK_MS = 60;
const LONGEST_PRESS_MS = 1000;

let copy: HTMLElement | undefined;
let paintedAt = 0;
let release: Promise<unknown> | undefined;
/** What the player has changed, as selectors of the controls to press. */
const switches = new Set<string>();
let chosenMode: string | undefined;
/** The place, among the screen's buttons, of the last one that was pressed to leave it. */
let pressed = -1;

export function paintStartScreen(copies: Copies): void {
  if (new URLSearchParams(location.search).has("group")) {
    paintGroupLink(copies);
    return;
  }
  const settings = settingsAtStartScreen();
  if (!settings || !copies.en) return;
  const root = addRoot();
  const paint = () => {
    const isChinese = prefersChinese(settings) !== switches.has(".language");
    document.documentElement.lang = isChinese ? "zh-Hans" : "en";
    root.innerHTML = copies[document.documentElement.lang];
    showChoices(root, settings);
  };
  root.onclick = ({ target }) => {
    const button = (target as Element).closest("button");
    const toggled = [".language", ".mute"].find((selector) => button?.matches(selector));
    if (toggled && !switches.delete(toggled)) switches.add(toggled);
    if (button && !toggled) pressed = [...root.querySelectorAll("button")].indexOf(button);
    if (toggled === ".language") paint();
    else if (button) showChoices(root, settings);
  };
  root.onchange = ({ target }) => {
    chosenMode = (target as HTMLInputElement).value;
  };
  root.onpointerdown = () => {
    release = new Promise((done) => {
      root.onpointerup = () => setTimeout(done, CLICK_MS);
      setTimeout(done, LONGEST_PRESS_MS);
    });
  };
  paint();
  root.querySelector<HTMLElement>(".go")?.focus({ focusVisible: false } as FocusOptions);
}

function addRoot(): HTMLElement {
  paintedAt = performance.now();
  copy = document.body.appendChild(Object.assign(document.createElement("main"), { id: "first-paint" }));
  return copy;
}

/** A group has a start screen of its own, so until that comes there is only the game's name and the group's. */
function paintGroupLink({ en }: Copies): void {
  // A static host cannot say this itself.
  document.head.append(Object.assign(document.createElement("meta"), { name: "robots", content: "noindex" }));
  const root = Object.assign(addRoot(), { innerHTML: en, className: "linked" });
  const title = document.title === "Melonforge" ? "" : document.title;
  for (const other of root.querySelectorAll(".start > :not(header)")) other.remove();
  root.querySelector("header p")?.replaceChildren(title);
}

/** Nothing if the page may open on something else: a link, a screen, a card, or a game in progress. */
function settingsAtStartScreen(): Settings | undefined {
  try {
    const entry = JSON.parse(history.state)?.data;
    if (location.hash.includes("=") || entry?.screens.length || entry?.finished) return;
    if (Object.keys(localStorage).some((key) => key.startsWith(`${PREFIX}game`))) return;
  } catch {
    // Storage is blocked, which the program will say.
  }
  return storedSettings();
}

export function storedSettings(): Settings {
  try {
    return JSON.parse(localStorage.getItem(`${PREFIX}settings`) ?? "{}").data ?? {};
  } catch {
    // The program will say if they are damaged, too.
    return {};
  }
}

function prefersChinese({ language }: Settings): boolean {
  const tags = language ? [String(language)] : [...navigator.languages, navigator.language];
  return /^zh/i.test(tags.find((tag) => /^(en|zh)(-|$)/i.test(tag)) ?? "");
}

function showChoices(root: HTMLElement, { mode, muted }: Settings): void {
  for (const radio of root.querySelectorAll("input")) radio.checked ||= radio.value === (chosenMode ?? mode);
  root.querySelector(".mute")?.setAttribute("aria-pressed", `${Boolean(muted) !== switches.has(".mute")}`);
  for (const [place, button] of root.querySelectorAll("button").entries()) {
    button.setAttribute("aria-busy", `${place === pressed}`);
  }
}

/** A press that is under way would be lost with its button. */
export async function waitForRelease(): Promise<void> {
  await release;
}

/** What was already moving on the copy goes on from where it was. */
export function removeFirstPaint(): void {
  if (!copy) return;
  copy.remove();
  for (const animation of document.querySelector(".start")?.getAnimations({ subtree: true }) ?? []) {
    const isNew = (animation.effect as KeyframeEffect).target?.closest(".heap");
    if (!isNew) animation.currentTime = performance.now() - paintedAt;
  }
}

export function repeatPresses(): void {
  const screen = document.querySelector(".start");
  const selectors = [...switches, ...(chosenMode ? [`[value=${chosenMode}]`] : [])];
  for (const selector of selectors) screen?.querySelector<HTMLElement>(selector)?.click();
  // The copy has none of the buttons that a part adds.
  screen?.querySelectorAll<HTMLElement>("button:not([data-from-part] *)")[pressed]?.click();
}
