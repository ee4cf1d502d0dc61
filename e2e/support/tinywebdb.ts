// A stand-in for the TinyWebDB service on loopback. It has the habits that docs/formats.md lists,
// and fails on request.

import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";

const DELAY_MS = 200;
const MOST_PER_PAGE = 100;
/** It answers 503 to more requests than this in two seconds. */
const BUSY_AT = 8;
const LONGEST_VALUE = 10_000;
const LONGEST_TAG = 100;

/** Not JSON: `'` gets a backslash too, and control characters get none. */
const quote = (text: string) => `"${text.replace(/["']/g, "\\$&")}"`;

/** A value that looks like a list comes back as one. */
function written(value: string): string {
  try {
    if (Array.isArray(JSON.parse(value))) return value;
  } catch {}
  return quote(value);
}

export class TinyWebDb implements Disposable {
  static readonly USER = "melon fan";
  static readonly SECRET = "s&cret=+1";

  /** Oldest first. */
  readonly tags = new Map<string, string>();
  /** Each request's method, time of arrival and fields. */
  readonly requests: Record<string, string>[] = [];
  /** What to do with the next requests. `stored, then 502` is a write whose reply is lost. */
  readonly faults: ("502" | "503" | "stored, then 502" | "sign-in page" | "error with 200" | "none")[] = [];
  private seed = 1;
  url = "";

  private readonly server = createServer(async (request, reply) => {
    const [status, body] = await this.answer(request);
    await setTimeout(DELAY_MS);
    reply.writeHead(status, { "access-control-allow-origin": "*", "content-type": "text/html" }).end(body);
  });

  static async start(): Promise<TinyWebDb> {
    const double = new TinyWebDb();
    await once(double.server.listen(0, "127.0.0.1"), "listening");
    double.url = `http://127.0.0.1:${(double.server.address() as AddressInfo).port}/api`;
    return double;
  }

  /** For `melonforge export`. */
  get options(): string[] {
    return ["--tinywebdb", this.url, "--tinywebdb-user", TinyWebDb.USER, "--tinywebdb-secret", TinyWebDb.SECRET];
  }

  store(tag: string, value: string): void {
    if (tag.length <= LONGEST_TAG) this.tags.set(tag, value.replaceAll("\\", "").slice(0, LONGEST_VALUE));
  }

  /** A row as some other game would write it, at the time `t`. */
  add(row: { t: number; [field: string]: unknown }, prefix = "dnw_"): void {
    this.store(
      `${prefix}${row.t.toString(36)}_${this.tags.size.toString(36).padStart(4, "0")}`,
      JSON.stringify({ n: row.n, s: row.s, ...row }),
    );
  }

  [Symbol.dispose](): void {
    this.server.close().closeAllConnections();
  }

  private async answer(request: IncomingMessage): Promise<[number, string]> {
    const fields = Object.fromEntries(new URLSearchParams(await text(request)));
    this.requests.push({ ...fields, method: `${request.method}`, at: `${Date.now()}` });
    const isForm = request.headers["content-type"] === "application/x-www-form-urlencoded";
    if (!isForm || fields.user !== TinyWebDb.USER || fields.secret !== TinyWebDb.SECRET) return [403, ""];
    const isBusy = this.requests.filter(({ at }) => Date.now() - Number(at) < 2000).length > BUSY_AT;
    const fault = isBusy ? "503" : this.faults.shift();
    if (fault === "503") return [503, "<html><h1>503 Service Temporarily Unavailable</h1></html>"];
    if (fault === "sign-in page") return [200, "<html><h1>Welcome to our hotel</h1></html>"];
    if (fault === "error with 200") return [200, '{"status":"error"}'];
    if (fields.action === "update" && fault !== "502") this.store(fields.tag, fields.value);
    if (fault?.endsWith("502")) return [502, "<html><center><h1>502 Bad Gateway</h1></center></html>"];
    return [200, fields.action === "search" ? this.search(fields) : '{"status":"success"}'];
  }

  /** In another order each time. */
  private search({ tag: text, no = "1", count = "1" }: Record<string, string>): string {
    const found = [...this.tags].filter(([tag]) => tag.includes(text));
    const shuffled = found.map((pair) => ({ pair, place: this.roll() })).sort((a, b) => a.place - b.place);
    const page = shuffled.slice(Number(no) - 1).slice(0, Math.min(Number(count), MOST_PER_PAGE));
    return `{${page.map(({ pair: [tag, value] }) => `${quote(tag)}:${written(value)}`).join(",")}}`;
  }

  private roll(): number {
    this.seed = (this.seed * 48271) % 2147483647;
    return this.seed;
  }
}
