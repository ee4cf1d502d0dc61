import { readdirSync } from "node:fs";
import { expect, test } from "../support/test.ts";

test("the page runs under a policy with no inline script", async ({ request }) => {
  const policy = (await request.get("/")).headers()["content-security-policy"];
  expect(policy).toContain("script-src 'self' 'wasm-unsafe-eval';");
  expect(policy).not.toContain("unsafe-inline");
});

test("the page asks only its own server, and all but its HTML is cached for good", async ({ page, player, server }) => {
  const replies: Record<string, string>[] = [];
  page.on("response", (reply) => replies.push({ url: reply.url(), ...reply.headers() }));
  await player.openAndStart();
  const [html, ...files] = replies.filter(({ url }) => !url.startsWith(`${server}api/`));
  expect(html).toMatchObject({ url: server, "cache-control": "no-cache" });
  expect(files.filter((file) => file["content-type"] === "application/wasm")).toHaveLength(1);
  for (const file of files) {
    expect(file.url.startsWith(server)).toBe(true);
    if (!file.url.endsWith(".svg")) expect(file["content-encoding"]).toBe("br");
    expect(file).toMatchObject({ "cache-control": expect.stringContaining("immutable") });
  }
});

test("each file is the same in Brotli, in gzip and plain", async ({ request }) => {
  const files = new Set((await (await request.get("/")).text()).match(/\w+\.\w{12}\.(wasm|js|css)/g));
  const bundle = readdirSync(new URL("../../crates/melonforge/bundle", import.meta.url));
  expect(files.size).toBe(bundle.filter((name) => /\.(wasm|js|css)\.br$/.test(name)).length);
  for (const file of files) {
    const bodies = new Set();
    for (const coding of ["br", "gzip", "identity"]) {
      const reply = await request.get(file, { headers: { "accept-encoding": coding } });
      expect(reply.headers()["content-encoding"] ?? "identity").toBe(coding);
      expect(reply.headers().vary).toBe("accept-encoding");
      bodies.add((await reply.body()).toString("base64"));
    }
    expect(bodies.size).toBe(1);
  }
});

test("any other path is not found", async ({ request }) => {
  expect((await request.get("/page.wasm")).status()).toBe(404);
});

test("a failed download of the game says so", async ({ page }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByText("The game could not start")).toBeVisible();
  await expect(page.getByText("GAME START")).toHaveCount(0);
});
