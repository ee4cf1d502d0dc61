// Whole online matches between browsers. They take real time, so each test plays several at once.

import { serve } from "../support/binary.ts";
import type { Format } from "../support/console.ts";
import { warehouseOn } from "../support/forge.ts";
import { agreedResult, newMatch, Online } from "../support/online.ts";
import type { Player } from "../support/player.ts";
import { postgres } from "../support/postgres.ts";
import { SlowNetwork } from "../support/slow-network.ts";
import { expect, test } from "../support/test.ts";

type NewDevice = (options: object) => Promise<Player>;

const FORMATS: Format[] = ["sprint", "duel", "attack"];

test.setTimeout(280_000);

/** Each of `doors` is where one player finds the game. Both drop as fast as they may. */
async function meet(newDevice: NewDevice, code: string, doors: string[]): Promise<Online[]> {
  const join = async (door: string, place: number) => {
    const online = new Online(await newDevice({ viewport: { width: 360, height: 640 } }));
    await online.open(`${door}?match=${code}`, [97, 151][place]);
    await online.ready();
    return online;
  };
  return Promise.all(doors.map(join));
}

/** Each has the loot that their card shows, and no more. */
async function expectPaidOnce(server: string, players: Online[]): Promise<void> {
  for (const online of players) {
    const shown = online.card.locator(".tile-row > *");
    await expect(shown).not.toHaveCount(0, { timeout: 60_000 });
    const { items, revision } = await warehouseOn(server, await online.secret());
    const untouched = await warehouseOn(server);
    expect([items.length, revision]).toEqual([untouched.items.length + (await shown.count()), untouched.revision + 1]);
  }
}

test("two browsers play each format to its end and agree with verify, on one server and on two", async ({
  newDevice,
  server,
}) => {
  using database = await postgres();
  using first = await serve("--database", database.url);
  using second = await serve("--database", database.url);
  const play = async (format: Format, doors: string[]) => {
    const code = await newMatch(doors[0], format, format === "duel" ? "tumble" : "classic");
    const players = await meet(newDevice, code, doors);
    const result = await agreedResult(doors[1], ...players);
    expect(result.forfeited, format).toBeUndefined();
    expect(Math.min(...result.scores), format).toBeGreaterThan(50);
    await expectPaidOnce(doors[0], players);
  };
  await Promise.all(
    FORMATS.flatMap((format) => [play(format, [server, server]), play(format, [first.url, second.url])]),
  );
});

/** Follows the drops that the server tells a page of, which are those that it has stored. */
function acknowledgedDrops({ player }: Online): Set<string> {
  const drops = new Set<string>();
  const note = ({ payload }: { payload: string | Buffer }) => {
    const sides: { drops: number[][] }[] = JSON.parse(String(payload)).progress?.sides ?? [];
    for (const [side, play] of sides.entries()) for (const drop of play.drops) drops.add([side, ...drop].join());
  };
  player.page.on("websocket", (socket) => socket.on("framereceived", note));
  return drops;
}

for (const engine of ["SQLite", "PostgreSQL"]) {
  test(`on ${engine}, a match over a slow network outlasts an outage, a reload, a hidden tab and a killed server`, async ({
    newDevice,
  }) => {
    using shared = engine === "SQLite" ? undefined : await postgres();
    const options = ["--database", shared?.url ?? test.info().outputPath("matches.sqlite")];
    using doomed = await serve(...options);
    using other = shared && (await serve(...options));
    using annNetwork = await SlowNetwork.to(other?.url ?? doomed.url);
    using boNetwork = await SlowNetwork.to(doomed.url);
    const code = await newMatch(doomed.url, "sprint");
    const [ann, bo] = await meet(newDevice, code, [annNetwork.url, boNetwork.url]);

    await bo.playFor(120);
    const outage = boNetwork.outage(5000);
    await expect(ann.card).toContainText(/has fallen behind|has lost the connection/);
    await expect(bo.card).toContainText("Reconnecting");
    await outage;
    await bo.playFor(120);

    const acknowledged = acknowledgedDrops(bo);
    await bo.player.reload();
    await bo.playFor(120);
    await ann.setHidden(true);
    await expect(bo.card).toContainText("has switched away from the game");
    await ann.setHidden(false);
    await bo.playFor(120);

    doomed.stop();
    await expect(bo.card).toContainText("Reconnecting");
    await expect(ann.card).toContainText(other ? "counts against nobody" : "Reconnecting");
    const [before, after] = [[...acknowledged], acknowledgedDrops(bo)];
    using next = other ? undefined : await serve(...options);
    const survivor = other?.url ?? next?.url ?? "";
    annNetwork.server = boNetwork.server = survivor;
    await bo.playFor(120);
    expect(before.length).toBeGreaterThan(20);
    expect([...after]).toEqual(expect.arrayContaining(before));

    await ann.giveUp();
    const { you } = await ann.versus.match();
    expect((await agreedResult(survivor, ann, bo)).forfeited).toEqual([you]);
    await expectPaidOnce(survivor, [ann, bo]);
  });
}
