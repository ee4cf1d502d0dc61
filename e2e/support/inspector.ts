// Judges the view that a page has on show, at many sizes and in both languages, without leaving it.

import type { Page } from "@playwright/test";
import { findings } from "./axe.ts";
import { comeToRest } from "./display.ts";
import type { Layout } from "./layouts.ts";
import { type Device, device, Screen } from "./screen.ts";

const [ENGLISH, CHINESE] = ["en", "zh-Hans"];
const PHONE = device(390, 844, { touch: true });
const DESKTOP = device(1280, 800);

/** Each fault begins with the size and the language that show it. */
export class Inspector {
  private constructor(
    private readonly page: Page,
    private readonly screen: Screen,
  ) {}

  /** The page begins on a phone, since other tests press its buttons on a desktop. */
  static async of(page: Page): Promise<Inspector> {
    return new Inspector(page, await Screen.of(page, PHONE));
  }

  async layoutFaults({ devices, rules }: Layout): Promise<string[]> {
    const [faults, languages]: string[][] = [[], [CHINESE, ENGLISH]];
    // A button grows under the mouse.
    await this.page.mouse.move(0, 0);
    for (const device of devices) {
      await this.screen.become(device);
      for (const language of languages) {
        await this.screen.speak(language);
        await comeToRest(this.page);
        for (const rule of rules) faults.push(...labelled(device, language, await rule(this.page, device)));
      }
      // The next size begins in the language that this one ended in.
      languages.reverse();
    }
    return faults;
  }

  /** What axe finds by day and by night, each time after `reach`. This leaves the page on the phone, in Chinese. */
  async accessFaults(reach: () => Promise<void> = async () => {}): Promise<string[]> {
    const faults = [];
    for (const [device, language] of [
      [DESKTOP, ENGLISH],
      [PHONE, CHINESE],
    ] as const) {
      await this.screen.become(device);
      await this.screen.speak(language);
      await reach();
      faults.push(...labelled(device, language, await findings(this.page)));
    }
    await this.turnTo("night");
    await reach();
    faults.push(...labelled(PHONE, "at night", await findings(this.page, "color-contrast")));
    await this.turnTo("day");
    return faults;
  }

  /** The page hears of it at its next frame. */
  private async turnTo(look: "day" | "night"): Promise<void> {
    await this.page.emulateMedia({ colorScheme: look === "day" ? "light" : "dark" });
    await this.page.locator(`html.${look}`).waitFor({ state: "attached" });
  }
}

function labelled({ width, height }: Device, language: string, faults: string[]): string[] {
  return faults.map((fault) => `${width}x${height} ${language}: ${fault}`);
}
