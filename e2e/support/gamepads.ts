// Gamepads as a browser has them: null in each slot until a button is pressed on that pad, and then a
// `gamepadconnected` event and a snapshot at each call of `getGamepads`, in the standard layout.

import type { Player } from "./player.ts";

const BUTTONS = { A: 0, B: 1, Start: 9, Up: 12, Down: 13, Left: 14, Right: 15 };
type Button = keyof typeof BUTTONS;

declare global {
  var pads: ({ down: number[]; axes: number[] } | null)[];
}

export class Gamepad {
  private constructor(
    private readonly player: Player,
    private readonly index: number,
  ) {}

  static async connect(player: Player, index = 0): Promise<Gamepad> {
    await player.page.evaluate((index) => {
      globalThis.pads ??= [null, null, null, null];
      pads[index] = { down: [0], axes: [0, 0, 0, 0] };
      const snapshot = (pad: (typeof pads)[0], index: number) => {
        Object.assign(window, { werePadsRead: true });
        const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: pad?.down.includes(button) }));
        return pad && { index, connected: true, mapping: "standard", buttons, axes: [...pad.axes] };
      };
      Object.assign(navigator, { getGamepads: () => pads.map(snapshot) });
      dispatchEvent(new Event("gamepadconnected"));
    }, index);
    do await player.frames(1);
    while (!(await player.page.evaluate(() => "werePadsRead" in window)));
    const pad = new Gamepad(player, index);
    await pad.hold([], 1);
    return pad;
  }

  async press(...buttons: Button[]): Promise<void> {
    for (const button of buttons) await this.hold([button], 1);
  }

  /** Holds buttons and the stick for some frames, and lets go. */
  async hold(buttons: Button[], frames: number, stick = 0): Promise<void> {
    const state = { down: buttons.map((button) => BUTTONS[button]), axes: [stick, 0, 0, 0] };
    await this.player.page.evaluate(
      async ({ index, state, frames }) => {
        pads[index] = state;
        await showFrames(frames);
        pads[index] = { down: [], axes: [0, 0, 0, 0] };
        await showFrames(2);
      },
      { index: this.index, state, frames },
    );
  }

  async unplug(): Promise<void> {
    await this.player.page.evaluate((index) => {
      pads[index] = null;
      dispatchEvent(new Event("gamepaddisconnected"));
    }, this.index);
  }
}
