// WebKitGTK, which is Safari's engine, driven over WebDriver in a virtual display.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
const PATIENCE_MS = 60_000;

export class WebKit implements AsyncDisposable {
  private constructor(
    private url: string,
    private readonly group: number,
  ) {}

  /** It keeps whatever it stores under `home`. */
  static async start(home: string): Promise<WebKit> {
    const port = await freePort();
    const env = { ...process.env, XDG_DATA_HOME: home, XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home };
    const command = ["--auto-servernum", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`];
    // In a group of its own, so that the display, the driver and the browser all end together.
    const driver = spawn("xvfb-run", command, { env, detached: true, stdio: "ignore" });
    await once(driver, "spawn");
    const browser = new WebKit(`http://127.0.0.1:${port}`, driver.pid as number);
    try {
      await expect(() => fetch(`${browser.url}/status`)).toPass({ timeout: PATIENCE_MS });
      const timeouts = { script: PATIENCE_MS, implicit: PATIENCE_MS };
      const session = await browser.post("/session", { capabilities: { alwaysMatch: { timeouts } } });
      browser.url += `/session/${(session as { sessionId: string }).sessionId}`;
      return browser;
    } catch (error) {
      await browser[Symbol.asyncDispose]();
      throw error;
    }
  }

  /** Opens the game, and waits for its console. */
  async open(url: string): Promise<void> {
    await this.post("/url", { url });
    await expect.poll(() => this.evaluate(() => "__SUIKA__" in window), { timeout: PATIENCE_MS }).toBe(true);
  }

  /** Runs a function in the page, so it uses nothing from outside itself. */
  async evaluate<T, A>(work: (argument: A) => T, argument?: A): Promise<Awaited<T>> {
    const script = `return (${work})(arguments[0])`;
    return (await this.post("/execute/sync", { script, args: [argument ?? null] })) as Awaited<T>;
  }

  /** Clicks with the mouse, once `selector` finds something that is not covered. */
  async click(selector: string): Promise<void> {
    const click = async () => this.post(`/element/${await this.find(selector)}/click`, {});
    await expect(click).toPass({ timeout: PATIENCE_MS });
  }

  async text(selector: string): Promise<string> {
    await this.find(selector);
    return this.evaluate((selector) => document.querySelector(selector)?.textContent ?? "", selector);
  }

  /** Picks a file on disk in the first file input. */
  async pick(path: string): Promise<void> {
    await this.post(`/element/${await this.find("input[type=file]")}/value`, { text: path });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await fetch(this.url, { method: "DELETE" }).catch(() => {});
    process.kill(-this.group);
  }

  private async find(selector: string): Promise<string> {
    const found = await this.post("/element", { using: "css selector", value: selector });
    return (found as Record<string, string>)[ELEMENT];
  }

  private async post(path: string, body: object): Promise<unknown> {
    const reply = await fetch(this.url + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path} with ${JSON.stringify(body).slice(0, 200)}: ${JSON.stringify(value)}`);
    return value;
  }
}

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}
