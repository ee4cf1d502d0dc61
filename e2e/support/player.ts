// What a player does at the page.

import { type CDPSession, expect, type Locator, type Page } from "@playwright/test";
import type { Mode, State, Summary } from "./console.ts";
import { takeOverDisplay } from "./display.ts";
import { storage } from "./storage.ts";

export interface Point {
  x: number;
  y: number;
}

export class Player {
  readonly board: Locator;
  readonly card: Locator;
  private touchscreen?: CDPSession;

  constructor(readonly page: Page) {
    this.board = page.getByRole("application");
    this.card = page.getByRole("dialog");
  }

  /** Opens the page. Unless `realTime`, time passes only through `frames` and `step`. */
  async open({ url = "/", realTime = false } = {}): Promise<void> {
    if (!realTime) await takeOverDisplay(this.page);
    // A picture that is slow to come may hold the load event up.
    await this.page.goto(url, { waitUntil: "domcontentloaded" });
    await this.loaded();
  }

  /** Opens another tab of the same browser, on this one's page unless told otherwise. */
  async newTab(url = this.page.url()): Promise<Player> {
    const tab = new Player(await this.page.context().newPage());
    // It must be the first listener, to stop the page's.
    await tab.page.addInitScript(() => {
      addEventListener("storage", (event) => "isDeaf" in window && event.stopImmediatePropagation());
    });
    await tab.open({ url });
    return tab;
  }

  /** Makes a tab from `newTab` deaf to the others, as one is while it is frozen. */
  async deafen(): Promise<void> {
    await this.page.evaluate(() => Object.assign(window, { isDeaf: true }) && null);
  }

  async reload(): Promise<void> {
    await this.page.reload();
    await this.loaded();
  }

  /** Presses a button that closes a screen, and waits for the history to follow, as a reload would need. */
  async leave(button: Locator): Promise<void> {
    const position = () => this.page.evaluate(() => JSON.parse(history.state).data.position);
    const before = await position();
    await button.click();
    await expect.poll(position).toBeLessThan(before);
  }

  /** Starts a game from the start screen, with its buttons. */
  async start(mode: Mode = "classic"): Promise<void> {
    await this.page.getByRole("radio", { name: mode }).check();
    await this.button("GAME START").click();
    await expect(this.board).toBeFocused();
  }

  async openAndStart(mode: Mode = "classic"): Promise<void> {
    await this.open();
    await this.start(mode);
  }

  /** Presses the Home that is on show, which after a game is the card's. */
  async home(): Promise<void> {
    await this.page.getByRole("button", { name: /^(Home|主页)$/ }).click();
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** What `selector` finds on show, which leaves out the screens that lie under this one. */
  shown(selector: string): Locator {
    return this.page.locator(selector).filter({ visible: true });
  }

  /** One of the figures beside the board. */
  figure(name: "score" | "best" | "coins" | "next"): Locator {
    return this.page.locator(`.scores .${name} dd`);
  }

  state(): Promise<State> {
    return this.page.evaluate(() => __SUIKA__.state);
  }

  /** The page's own verdict on the game so far. */
  summary(): Promise<Summary> {
    return this.page.evaluate(() => __SUIKA__.verify(__SUIKA__.replay() ?? ""));
  }

  async drops(): Promise<number> {
    return (await this.summary()).drops;
  }

  step(ticks: number): Promise<void> {
    return this.page.evaluate((ticks) => __SUIKA__.step(ticks), ticks);
  }

  frames(count: number, hz = 60): Promise<number> {
    return this.page.evaluate(([count, hz]) => showFrames(count, hz), [count, hz]);
  }

  /** Plays legally from the console until the score reaches `score` or the game is over. */
  playUntil(score = Number.POSITIVE_INFINITY): Promise<State> {
    return this.page.evaluate((score) => {
      let now = __SUIKA__.state;
      for (let drop = 0; !now.over && now.score < score; drop++) {
        __SUIKA__.drop((drop * 97) % 420);
        __SUIKA__.step(35);
        now = __SUIKA__.state;
      }
      return now;
    }, score);
  }

  /** Puts fruit on the board, each as `[tier, x, y]`. */
  place(...fruit: [number, number, number][]): Promise<void> {
    return this.page.evaluate((fruit) => {
      for (const each of fruit) __SUIKA__.place(...each);
    }, fruit);
  }

  /** Starts a new game with a touching pair of `tier` in mid-air, which merges at the next tick. */
  async pair(tier: number): Promise<void> {
    const { radius, parts } = await this.page.evaluate((tier) => {
      __SUIKA__.reset({ seed: 1 });
      return __SUIKA__.FRUITS[tier];
    }, tier);
    // An outline is shorter than its circle.
    const [middle, half] = [680 - 2 * radius, parts.length > 1 ? radius / 2 : radius];
    await this.place([tier, 210, middle + half], [tier, 210, middle - half]);
  }

  /** Where a point of the 420 x 700 board is on the screen. */
  async at(x: number, y = 350): Promise<Point> {
    const box = await this.board.boundingBox();
    if (!box) throw new Error("the board is not shown");
    return { x: box.x + (x / 420) * box.width, y: box.y + (y / 700) * box.height };
  }

  async click(x: number): Promise<void> {
    const point = await this.at(x);
    await this.page.mouse.click(point.x, point.y);
  }

  async tap(x: number): Promise<void> {
    const point = await this.at(x);
    await this.page.touchscreen.tap(point.x, point.y);
  }

  /** Sends a touch event as the hardware would. A `touchEnd` lists the fingers that lift, or none for all. */
  async touch(
    type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel",
    ...touchPoints: (Point & { id?: number })[]
  ): Promise<void> {
    this.touchscreen ??= await this.page.context().newCDPSession(this.page);
    await this.touchscreen.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  /** Everything in `localStorage`. */
  stored(): Promise<Record<string, string>> {
    return this.page.evaluate(() => ({ ...localStorage }));
  }

  /** Every key in the database with its value if that is text, after storing `additions`. */
  async records(additions: Record<string, string> = {}): Promise<Record<string, string>> {
    const { database } = await storage(this.page, { local: {}, database: additions });
    const text = ([key, value]: [string, unknown]) => [key, typeof value === "string" ? value : ""];
    return Object.fromEntries(Object.entries(database).map(text));
  }

  /** What Safari does after a week without a visit. Cookies stay. */
  async emptyStorage(): Promise<void> {
    const [url, browser] = [this.page.url(), await this.page.context().newCDPSession(this.page)];
    await this.page.goto("about:blank");
    await browser.send("Storage.clearDataForOrigin", {
      origin: new URL(url).origin,
      storageTypes: "local_storage,indexeddb,service_workers,cache_storage",
    });
    await this.open({ url, realTime: true });
  }

  private async loaded(): Promise<void> {
    await this.page.waitForFunction(() => "__SUIKA__" in window, null, { polling: 20 });
  }
}
