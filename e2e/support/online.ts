// What players do in an online match, and a rival who is only a socket.

import { expect, type Locator } from "@playwright/test";
import WebSocket from "ws";
import { melonforge } from "./binary.ts";
import type { Format, Match, Mode } from "./console.ts";
import type { Player } from "./player.ts";
import { Versus } from "./versus.ts";

/** A match takes real time, since its server keeps the clock. */
export const WHOLE_MATCH = { timeout: 200_000, intervals: [500] };

export interface MatchView {
  phase: string;
  winner: number | null;
  scores: number[];
  replay: string;
}

export async function newMatch(server: string, format: Format, mode: Mode = "classic"): Promise<string> {
  const reply = await fetch(`${server}api/matches`, { method: "POST", body: JSON.stringify({ format, mode }) });
  return (await reply.json()).code;
}

export async function matchOn(server: string, code: string): Promise<MatchView> {
  return (await fetch(`${server}api/matches/${code}`)).json();
}

export class Online {
  readonly versus: Versus;
  /** The line that says what is waited for before the start. */
  readonly awaited: Locator;
  readonly card: Locator;

  constructor(readonly player: Player) {
    this.versus = new Versus(player);
    this.awaited = player.page.locator(".awaited");
    this.card = player.page.locator(".match .card");
  }

  /**
   * Opens the page, whose match then keeps real time but paints only its countdown, so that many can
   * run at once. With a `stride` it drops whenever it may, so many px further each time.
   */
  async open(url: string, stride?: number): Promise<this> {
    await this.player.page.addInitScript((stride) => {
      let [last, drops] = [0, 0];
      setInterval(() => {
        const now = Math.floor(performance.now() * 0.06);
        const ticks = now - last;
        last = now;
        if (document.hidden || !document.querySelector(".match") || ticks === 0) return;
        if (!document.querySelector(".countdown[data-count='0']")) return void showFrames(1, 60 / ticks);
        __SUIKA__.step(ticks);
        if (stride && __SUIKA__.match?.phase === "playing" && __SUIKA__.drop((drops * stride) % 420)) drops++;
      }, 100);
    }, stride);
    await this.player.open({ url });
    return this;
  }

  /** Gives the link. */
  async invite(format: Format): Promise<string> {
    await this.versus.choose(format, "online");
    await this.player.page.locator(".versus .begin").click();
    return this.player.page.locator(".link input").inputValue();
  }

  async search(format: Format): Promise<void> {
    await this.versus.choose(format, "quick");
    await this.player.page.locator(".versus .begin").click();
  }

  ready(): Promise<void> {
    return this.player.page.locator(".meeting .go").click();
  }

  code(): string {
    return this.player.page.url().split("#online=")[1];
  }

  async until(phase: Match["phase"]): Promise<void> {
    const now = () => this.player.page.evaluate(() => __SUIKA__.match?.phase);
    await expect.poll(now, WHOLE_MATCH).toBe(phase);
  }

  /** Waits until the player's own board has run for so many more ticks, unless the match ends first. */
  async playFor(ticks: number): Promise<void> {
    await this.until("playing");
    const end = (await this.player.state()).tick + ticks;
    const isThere = () => this.player.page.evaluate((end) => __SUIKA__.state.tick >= end || __SUIKA__.state.over, end);
    await expect.poll(isThere, { ...WHOLE_MATCH, intervals: [100] }).toBe(true);
  }

  /** Puts the page's clock forward. */
  skipSeconds(seconds: number): Promise<void> {
    return this.player.page.evaluate((seconds) => {
      const now = Date.now;
      Date.now = () => now() + 1000 * seconds;
    }, seconds);
  }

  setHidden(value: boolean): Promise<void> {
    return this.player.page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  }

  async giveUp(): Promise<void> {
    await this.player.page.locator(".match .toolbar > :last-child").click();
    await this.card.locator(".actions button").last().click();
  }

  async secret(): Promise<string> {
    return JSON.parse((await this.player.stored())["melonforge.player"]).data.secret;
  }
}

/** Waits for the end, at which every page, the server and the command line must say the same. */
export async function agreedResult(server: string, ...pages: Online[]): Promise<MatchView & { forfeited?: number[] }> {
  await Promise.all(pages.map((page) => page.until("over")));
  const view = await matchOn(server, pages[0].code());
  const verified = JSON.parse(melonforge(["verify", "--json", "-"], view.replay));
  expect(verified).toMatchObject({ over: true, winner: view.winner, scores: view.scores });
  const [first, ...others] = await Promise.all(pages.map((page) => page.versus.match()));
  expect({ winner: first.winner, scores: first.sides.map(({ score }) => score) }).toEqual({
    winner: view.winner,
    scores: view.scores,
  });
  expect(Math.max(...first.sides.map(({ tick }) => tick))).toBe(verified.ticks);
  for (const other of others) expect({ ...other, you: first.you }).toEqual(first);
  return { ...view, forfeited: verified.forfeited };
}

/** Takes a seat. If it `isDone`, it says at the start that no drop is to come, and so never holds the match up. */
export class Rival implements Disposable {
  private readonly socket: WebSocket;

  constructor(server: string, code: string, name: string, isDone = true) {
    this.socket = new WebSocket(`${server.replace("http", "ws")}api/match-socket`);
    // A server may be stopped before this is closed.
    this.socket.onerror = () => {};
    this.socket.onopen = () => {
      this.say({ hello: { protocol: 1, code, secret: crypto.randomUUID(), name } });
      this.say({ ready: true });
    };
    // Once only: the server answers it, and a word for each answer would be more than it allows.
    this.socket.onmessage = ({ data }) => {
      if (!isDone || JSON.parse(String(data)).status?.phase !== "playing") return;
      this.socket.onmessage = null;
      this.say({ play: { tick: 0, drops: [], done: true } });
    };
  }

  say(command: unknown): void {
    this.socket.send(JSON.stringify(command));
  }

  leave(): void {
    this.socket.close();
  }

  [Symbol.dispose](): void {
    this.leave();
  }
}
