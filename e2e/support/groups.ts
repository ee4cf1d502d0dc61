// What a player does with groups, and other members who act through the API.

import { expect, type Locator } from "@playwright/test";
import type { Mode } from "./console.ts";
import type { Player } from "./player.ts";
import { played } from "./runs.ts";
import type { Pack } from "./skins.ts";

export class GroupPage {
  readonly title: Locator;
  readonly rows: Locator;
  /** The line on the game-over card. */
  readonly place: Locator;
  readonly remark: Locator;
  /** The player's groups on the ordinary start screen. */
  readonly chips: Locator;

  constructor(readonly player: Player) {
    const { page } = player;
    this.title = page.locator(".lobby h1");
    this.rows = page.locator(".rows li");
    this.place = page.locator(".group-place");
    this.remark = page.locator(".sheet .remark");
    this.chips = page.locator(".my-groups .pill");
  }

  static async open(player: Player, url: string): Promise<GroupPage> {
    await player.open({ url });
    return new GroupPage(player);
  }

  /** Sends the form that is on show, and gives the link. */
  async create(title: string): Promise<string> {
    await this.player.page.getByRole("textbox", { name: "Group name" }).fill(title);
    await this.player.button("Get the link").click();
    return this.link();
  }

  /** Waits until the history has the invitation too, as a reload or Back would need. */
  async link(): Promise<string> {
    await expect.poll(() => this.player.page.evaluate(() => history.state)).toContain('"name":"invite"');
    return this.player.page.getByRole("textbox", { name: "Link to the group" }).inputValue();
  }

  /** Presses a button that loads another page, and waits for that. */
  async follow(button: Locator): Promise<void> {
    await Promise.all([this.player.page.waitForEvent("load"), button.click()]);
    await this.player.page.waitForFunction(() => "__SUIKA__" in window, null, { polling: 20 });
  }

  /** Plays a game from the group's start screen to its end, and gives the score. */
  async play(): Promise<number> {
    await this.player.button("GAME START").click();
    return (await this.player.playUntil()).score;
  }

  /** Answers the question that comes with the first game-over card. */
  async giveName(name: string): Promise<void> {
    await this.player.page.getByRole("textbox", { name: "Nickname" }).fill(name);
    await this.player.button("Save").click();
  }

  async home(): Promise<void> {
    await this.player.home();
  }

  /** Has the page look at its server now, as it does by itself every so often. */
  async refresh(): Promise<void> {
    await this.player.page.evaluate(() => dispatchEvent(new Event("online")));
  }

  async shows(rows: { name: string; score: number }[]): Promise<void> {
    await expect(this.rows.locator("strong")).toHaveText(rows.map(({ score }) => `${score}`));
    await expect(this.rows.locator(".name")).toHaveText(rows.map(({ name }) => name));
  }
}

/** A group that is made and changed through the API. */
export class Hosted {
  private constructor(
    private readonly server: string,
    readonly code: string,
    readonly owner: string,
  ) {}

  static async create(server: string, title: string, pack?: Pack, mode: Mode = "classic"): Promise<Hosted> {
    const owner = crypto.randomUUID();
    const { code } = await call(`${server}api/groups`, "POST", owner, { title, mode, days: 7, pack });
    return new Hosted(server, code, owner);
  }

  /** That of a link, which a browser's player owns or not. */
  static at(server: string, link: string, owner = ""): Hosted {
    return new Hosted(server, new URL(link).searchParams.get("group") ?? "", owner);
  }

  get link(): string {
    return `${this.server}?group=${this.code}`;
  }

  /** As its owner. */
  send(method: string, path = "", body?: object) {
    return call(`${this.server}api/groups/${this.code}${path}`, method, this.owner || crypto.randomUUID(), body);
  }

  /** Those of its skin, from the smallest up. */
  async pictures(): Promise<string[]> {
    const { tiers }: Pack = await this.send("GET", "/skin");
    return tiers.map(({ image }) => image);
  }

  /** A new player's game, by default with the built-in shapes. */
  async enter(name: string, game = played()): Promise<{ name: string; score: number }> {
    await call(`${this.server}api/runs`, "POST", game.secret, { replay: game.replay, name, group: this.code });
    return { name, score: game.score };
  }
}

async function call(url: string, method: string, secret: string, body?: object) {
  const reply = await fetch(url, {
    method,
    headers: { authorization: `Bearer ${secret}` },
    body: JSON.stringify(body),
  });
  if (!reply.ok) throw new Error(await reply.text());
  return reply.status === 204 ? undefined : reply.json();
}
