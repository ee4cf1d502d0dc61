// What a walk through some of the page's views is given.

import type { Locator } from "@playwright/test";
import type { Layout } from "./layouts.ts";
import type { Player } from "./player.ts";

export interface Walk {
  player: Player;
  /** A server with empty boards. */
  server: string;
  /** The game as a file on disk. */
  file: string;
  /** Called at each view. `selector` finds an element that only this view has on show. */
  look(view: string, selector: string, layout?: Layout): Promise<void>;
  /** The same, for a view that lasts only while the mouse is on `subject`. */
  hover(view: string, selector: string, subject: Locator): Promise<void>;
}
