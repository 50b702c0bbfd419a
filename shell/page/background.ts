import workerAddress from "#worker.js";
import type { Job, News } from "../worker/protocol.ts";

/** One worker, started on demand. Only the latest job matters, so a new one cancels the one in hand. */
export class Background {
  #worker: Worker | undefined;
  #busy = false;
  readonly #tell: (news: News, about: Job["kind"]) => void;
  #about: Job["kind"] = "tune";

  constructor(tell: (news: News, about: Job["kind"]) => void) {
    this.#tell = tell;
  }

  run(job: Job): void {
    this.cancel();
    this.#worker ??= this.#start();
    this.#busy = true;
    this.#about = job.kind;
    this.#worker.postMessage(job);
  }

  cancel(): void {
    if (!this.#busy) return;
    this.#worker?.terminate();
    this.#worker = undefined;
    this.#busy = false;
  }

  #start(): Worker {
    const worker = new Worker(new URL(workerAddress, import.meta.url));
    const hear = (news: News): void => {
      if (worker !== this.#worker) return;
      if (news.kind === "failure") this.cancel();
      if (news.kind === "result" || news.kind === "problem") this.#busy = false;
      this.#tell(news, this.#about);
    };
    worker.addEventListener("message", ({ data }) => hear(data));
    worker.addEventListener("error", ({ message }) => hear({ kind: "failure", value: message ?? "download" }));
    return worker;
  }
}
