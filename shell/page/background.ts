import workerAddress from "#worker.js";
import type { Order, Progress } from "../worker/protocol.ts";
import type { Tell } from "./module.ts";

/** One worker, started on demand. Only the latest job matters, so a new one cancels the one in hand. */
export class Background {
  #worker: Worker | undefined;
  #busy = false;
  readonly #tell: Tell;
  #job: Order["job"] = "Tune";

  constructor(tell: Tell) {
    this.#tell = tell;
  }

  run(order: Order): void {
    this.cancel();
    this.#worker ??= this.#start();
    this.#busy = true;
    this.#job = order.job;
    this.#worker.postMessage(order);
  }

  cancel(): void {
    if (!this.#busy) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  #start(): Worker {
    const worker = new Worker(new URL(workerAddress, import.meta.url));
    const hear = (news: Progress): void => {
      if (worker !== this.#worker) return;
      if (news.kind === "Failure") this.cancel();
      if (news.kind === "Result" || news.kind === "Problem") this.#busy = false;
      this.#tell({ ...news, job: this.#job });
    };
    worker.addEventListener("message", ({ data }) => hear(data));
    worker.addEventListener("error", ({ message }) => hear({ kind: "Failure", text: message ?? "download" }));
    return worker;
  }
}
