// Plays an attack against the computer until stones are falling.

import type { Player } from "../../support/player.ts";
import { Versus } from "../../support/versus.ts";
import { shoot } from "./sheet.ts";

/** `Versus` fixes the seed. At this tick one box has many stones, and more are about to fall into the other. */
const TICKS = 140 * 60;

/** Each fruit goes onto its like, or else by size. */
function playOn(player: Player): Promise<void> {
  return player.page.evaluate((ticks) => {
    while (__SUIKA__.state.tick < ticks && __SUIKA__.match?.phase !== "over") {
      const { balls, held } = __SUIKA__.state;
      const open = balls.filter((ball) =>
        balls.every((other) => other.y >= ball.y || Math.abs(other.x - ball.x) > __SUIKA__.FRUITS[other.tier].radius),
      );
      const target = open.find((ball) => ball.tier === held) ?? open.find((ball) => ball.tier === held + 1);
      __SUIKA__.drop(target?.x ?? 400 - held * 90);
      __SUIKA__.step(100);
    }
  }, TICKS);
}

export async function versusShots(player: Player) {
  const versus = new Versus(player);
  await player.open();
  await versus.choose("attack", "sprout");
  const choice = await shoot(player);
  await versus.play("attack", "sprout");
  await playOn(player);
  await player.frames(36);
  await player.shown(".tray").first().waitFor();
  const attack = await shoot(player);
  await player.page.close();
  return { choice, attack };
}
