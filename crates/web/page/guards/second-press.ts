// A second tap never does something new. A press is ignored if it closely follows a click, at the same
// place, and would reach a control that the click has brought or may have given another meaning.
//
// A button that is meant to be pressed in quick succession says `data-repeats`. What acts as a button
// without being one says `data-button`.

/** From the end of one press to the start of the next. Systems allow as much for a double click. */
const PAUSE_MS = 500;
/** How far apart the two taps of a finger land. */
const NEAR_PX = 40;
const BUTTON = "button, [data-button]";
const CONTROL = `${BUTTON}, label, [role=option]`;

interface Click {
  control: Element;
  words: string;
  x: number;
  y: number;
  at: number;
  /** The end of the latest press since, though that was ignored. */
  pressedAt: number;
}

let last: Click | undefined;
let isIgnoring = false;

export function ignoreSecondPresses(): void {
  const options = { capture: true, passive: false };
  addEventListener("pointerdown", begin, options);
  addEventListener("mousedown", (event) => isIgnoring && swallow(event), options);
  addEventListener("click", end, options);
  // A slider follows the finger itself. Anywhere else, the touch may still scroll.
  addEventListener("touchstart", (event) => isIgnoring && isOn(event, "[type=range]") && swallow(event), options);
  addEventListener("keydown", ignoreHeldKey, options);
}

function begin(press: PointerEvent): void {
  if (!press.isPrimary) return;
  isIgnoring = last !== undefined && isSecond(press, last);
  if (isIgnoring) press.stopImmediatePropagation();
  if (isIgnoring || !isOn(press, BUTTON)) keepDisarmed();
}

function end(click: MouseEvent): void {
  // A key or a script cannot miss what it aims at.
  if (click.detail === 0) return;
  const [control, at] = [controlOf(click), click.timeStamp];
  if (last && isIgnoring) {
    last.pressedAt = at;
    swallow(click);
  } else {
    last = { control, words: wordsOf(control), x: click.clientX, y: click.clientY, at, pressedAt: at };
  }
  isIgnoring = false;
}

function isSecond(press: PointerEvent, first: Click): boolean {
  const control = controlOf(press);
  // A new button waits for the tapping to stop. The board, or Enhance again, only sits out one pause.
  const isNewButton = control.matches(BUTTON) && (control !== first.control || wordsOf(control) !== first.words);
  const pause = press.timeStamp - (isNewButton ? first.pressedAt : first.at);
  if (pause > PAUSE_MS || Math.hypot(press.clientX - first.x, press.clientY - first.y) > NEAR_PX) return false;
  const isStillThere = first.control.contains(document.elementFromPoint(first.x, first.y));
  return !isStillThere || (control === first.control && control.matches(`:is(${BUTTON}):not([data-repeats])`));
}

/** What comes unasked takes no press while the animation `arm` runs. One who is still tapping starts it again. */
function keepDisarmed(): void {
  for (const animation of document.getAnimations()) {
    if ((animation as CSSAnimation).animationName === "arm") animation.currentTime = 0;
  }
}

/** A held Enter would press its button thirty times a second. */
function ignoreHeldKey(key: KeyboardEvent): void {
  if (key.repeat && key.key === "Enter" && isOn(key, "button:not([data-repeats])")) key.preventDefault();
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function isOn({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

function controlOf({ target }: Event): Element {
  return (target as Element).closest(CONTROL) ?? (target as Element);
}

/** Without its figures, so that a button whose price has gone up is still the same button. */
function wordsOf(control: Element): string {
  return (control.textContent ?? "").replace(/[\d,]/g, "");
}
