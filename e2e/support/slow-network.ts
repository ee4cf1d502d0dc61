// A TCP proxy on loopback that delays all that passes, as a mobile network does, and can stop passing it.

import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Each way, in ms. */
const DELAY = 300;
const JITTER = 100;

export class SlowNetwork implements Disposable {
  url = "";
  /** Nothing arrives before this time, and nothing says so. */
  private darkUntil = 0;
  private readonly sockets = new Set<Socket>();
  private readonly front = createServer({ noDelay: true }, (near) => this.join(near));

  /** New connections go to `server`, which may be changed, as a load balancer would. */
  private constructor(public server: string) {}

  static async to(server: string): Promise<SlowNetwork> {
    const network = new SlowNetwork(server);
    await once(network.front.listen(0, "127.0.0.1"), "listening");
    network.url = `http://127.0.0.1:${(network.front.address() as AddressInfo).port}/`;
    return network;
  }

  outage(ms: number): Promise<void> {
    this.darkUntil = Date.now() + ms;
    return sleep(ms);
  }

  [Symbol.dispose](): void {
    this.front.close();
    for (const socket of this.sockets) socket.destroy();
  }

  private join(near: Socket): void {
    const far = connect({ host: "127.0.0.1", port: Number(new URL(this.server).port), noDelay: true });
    this.carry(near, far);
    this.carry(far, near);
  }

  /** TCP keeps its order, so a piece that is late holds up those behind it. */
  private carry(from: Socket, to: Socket): void {
    let queue = Promise.resolve();
    const later = (deliver: () => void) => {
      const due = Date.now() + DELAY + JITTER * (2 * Math.random() - 1);
      queue = queue.then(async () => {
        await sleep(Math.max(0, due - Date.now()));
        await sleep(Math.max(0, this.darkUntil - Date.now()));
        deliver();
      });
    };
    this.sockets.add(from);
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => later(() => to.end()));
    from.on("error", () => from.destroy());
  }
}
