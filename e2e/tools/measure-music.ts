// How loud the music is against the effects. The recordings are left in `target/sound`, to be listened to.

import { spawnSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { SAMPLE_RATE, setUpRecorder } from "../support/recorder.ts";
import { report } from "./report.ts";
import { fillBoard, onStage, type Stage } from "./stage.ts";

const FOLDER = fileURLToPath(new URL("../../target/sound/", import.meta.url));
const SECONDS = 120;
/** A person's pace. */
const TICKS_PER_DROP = 90;
/** At its usual volume the music is this many LU under the effects. */
const UNDER = { least: 8, most: 16 };
/** The y of the line that a pile must stay under. */
const LINE = 142;
/** About what a phone's speaker gives: 24 dB an octave less under 300 Hz. */
const PHONE_SPEAKER = "highpass=300:width_type=q:width=0.541,highpass=300:width_type=q:width=1.307,";

interface Scene {
  name: string;
  /** A volume that is left out stays at its usual. */
  volumes: { Music?: number; Effects?: number };
  box: "empty" | "full" | "played" | "played from full";
}

interface Levels {
  /** The true peak, in dBFS. */
  peak: number;
  /** In LUFS. */
  loudness: number;
  onAPhone: number;
}

function ffmpeg(options: string[], input?: Buffer): string {
  const { status, stderr } = spawnSync("ffmpeg", ["-nostats", "-y", ...options], { input });
  if (status !== 0) throw new Error(`ffmpeg failed: ${stderr}`);
  return stderr.toString();
}

/** The page gives both ears the same, which is what `dualmono` counts. */
function meter(file: string, filter = ""): { peak: number; loudness: number } {
  const log = ffmpeg(["-i", file, "-af", `${filter}ebur128=peak=true:dualmono=true`, "-f", "null", "-"]);
  const summary = log.slice(log.lastIndexOf("Summary:"));
  const figure = (name: string) => Number(summary.match(`${name}: +(\\S+)`)?.[1]);
  return { peak: figure("Peak"), loudness: figure("I") };
}

async function record(stage: Stage, { volumes, box }: Scene): Promise<Buffer> {
  const player = await stage.newPlayer({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });
  const { page } = player;
  await setUpRecorder(page, SECONDS);
  // The music's dice must fall the same way each time.
  await page.addInitScript(() => Object.assign(crypto, { getRandomValues: (bytes: Uint8Array) => bytes.fill(7) }));
  await player.open();
  await player.button("Settings").click();
  for (const [name, volume] of Object.entries(volumes)) await page.getByRole("slider", { name }).fill(`${volume}`);
  await player.leave(player.button("Close"));
  await player.reload();
  await player.start();
  const ofEffects = await page.evaluate(() => __SUIKA__.drop(210) && recorder.tones);
  if (volumes.Music !== 0) await page.waitForFunction((tones) => recorder.tones > +tones, ofEffects, { polling: 20 });
  if (box.endsWith("full")) await fillBoard(player, "classic", 1, LINE, true);
  else await page.evaluate(() => __SUIKA__.reset({ mode: "classic", seed: 1 }));
  const samples = await page.evaluate(
    ({ isPlayed, pace }) =>
      recorder.record((tick) => {
        if (!isPlayed) return;
        if (tick % pace === 0) {
          if (__SUIKA__.state.over) __SUIKA__.reset({ mode: "classic", seed: 2 });
          const { balls, held } = __SUIKA__.state;
          const [like] = balls.filter(({ tier }) => tier === held).sort((a, b) => a.y - b.y);
          __SUIKA__.drop(like?.x ?? 400 - held * 90);
        }
        __SUIKA__.step(1);
      }),
    { isPlayed: box.startsWith("played"), pace: TICKS_PER_DROP },
  );
  await page.close();
  return Buffer.from(samples, "base64");
}

async function measure(stage: Stage, scene: Scene): Promise<Levels> {
  const file = `${FOLDER}${scene.name.replace(/\W+/g, "-")}.wav`;
  const raw = ["-f", "f32le", "-ar", `${SAMPLE_RATE}`, "-i", "-"];
  ffmpeg([...raw, "-c:a", "pcm_f32le", file], await record(stage, scene));
  const { peak, loudness } = meter(file);
  const onAPhone = meter(file, PHONE_SPEAKER).loudness;
  const figures = `peak ${peak.toFixed(1)} dBFS, ${loudness.toFixed(1)} LUFS, ${onAPhone.toFixed(1)} over 300 Hz`;
  report(scene.name, figures, peak < 0);
  return { peak, loudness, onAPhone };
}

export async function loudness(stage: Stage): Promise<void> {
  if (spawnSync("ffmpeg", ["-version"]).error) return report("loudness", "install ffmpeg to measure it", false);
  mkdirSync(FOLDER, { recursive: true });
  const effects = await measure(stage, { name: "effects", volumes: { Music: 0 }, box: "played" });
  for (const box of ["empty", "full"] as const) {
    const music = await measure(stage, { name: `music, ${box} box`, volumes: { Effects: 0 }, box });
    const [under, onAPhone] = [effects.loudness - music.loudness, effects.onAPhone - music.onAPhone];
    const figures = `${under.toFixed(1)} LU, ${onAPhone.toFixed(1)} over 300 Hz`;
    report("  under the effects by", figures, under >= UNDER.least && under <= UNDER.most);
  }
  await measure(stage, { name: "music at 10, full box", volumes: { Music: 10, Effects: 0 }, box: "full" });
  await measure(stage, { name: "both", volumes: {}, box: "played" });
  await measure(stage, { name: "both at 10, from a full box", volumes: { Music: 10 }, box: "played from full" });
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await onStage(loudness);
