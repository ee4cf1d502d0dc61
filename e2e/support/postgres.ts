// A real PostgreSQL in a temporary folder, which a test can stop and start.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";

const DEBIAN = "/usr/lib/postgresql";
/** It will not run as root, so root runs it as `nobody`. */
const NOBODY = process.getuid?.() === 0 ? 65534 : undefined;

export interface Postgres extends Disposable {
  url: string;
  start(): void;
  stop(): void;
  /** The schema and the rows, as SQL. */
  dump(): string;
}

export async function postgres(): Promise<Postgres> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");

  const cwd = mkdtempSync(join(tmpdir(), "melonforge-"));
  if (NOBODY) chownSync(cwd, NOBODY, NOBODY);
  const onDebian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const env = { ...process.env, PGDATA: "data", PATH: [process.env.PATH, ...onDebian].join(delimiter) };
  const run = (program: string, ...options: string[]) =>
    execFileSync(program, options, { cwd, env, uid: NOBODY, gid: NOBODY, stdio: "pipe", encoding: "utf8" });
  const start = () => run("pg_ctl", "start", "-l", "log", "-o", `-h 127.0.0.1 -p ${port} -k ''`);
  const stop = () => run("pg_ctl", "stop", "-m", "immediate");
  run("initdb", "-U", "melonforge", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  start();
  const remove = () => {
    if (existsSync(join(cwd, "data/postmaster.pid"))) stop();
    rmSync(cwd, { recursive: true });
  };
  const url = `postgres://melonforge@127.0.0.1:${port}/postgres`;
  const dump = () => run("pg_dump", "--inserts", "--no-owner", url);
  return { url, start, stop, dump, [Symbol.dispose]: remove };
}
