import workerAddress from "#worker.js";
import type { Order, Progress } from "../worker/protocol.ts";
import type { Tell } from "./module.ts";

/** One worker, started on demand. */
export class Background {
  #worker: Worker | undefined;
  /** Oldest first, which is the order of their answers. */
  #jobs: Order["job"][] = [];
  readonly #tell: Tell;

  constructor(tell: Tell) {
    this.#tell = tell;
  }

  /** In place of the one in hand. */
  run(order: Order): void {
    this.cancel();
    this.add(order);
  }

  add(order: Order): void {
    this.#worker ??= this.#start();
    this.#jobs.push(order.job);
    this.#worker.postMessage(order);
  }

  cancel(): void {
    if (this.#jobs.length === 0) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#jobs = [];
  }

  #start(): Worker {
    const worker = new Worker(new URL(workerAddress, import.meta.url));
    const hear = (news: Progress): void => {
      if (worker !== this.#worker) return;
      const jobs = news.kind === "Failure" ? this.#jobs : this.#jobs.slice(0, 1);
      if (news.kind === "Failure") this.cancel();
      if (news.kind === "Result" || news.kind === "Problem") this.#jobs.shift();
      for (const job of jobs) this.#tell({ ...news, job });
    };
    worker.addEventListener("message", ({ data }) => hear(data));
    worker.addEventListener("error", ({ message }) => hear({ kind: "Failure", text: message ?? "download" }));
    return worker;
  }
}
