import { byServiceFolder } from "../formats/fleet.ts";
import { mostFolderFiles } from "../formats/folder.ts";
import { mostFileBytes, textOf } from "../formats/text.ts";
import type { GivenFile, ReplayOrder } from "../worker/protocol.ts";
import { Background } from "./background.ts";
import { copyOf, isReplacedBy } from "./file-copies.ts";
import { keepFiles, keptFiles } from "./kept.ts";
import type { Tell } from "./module.ts";

const mostFleetBytes = 10 * mostFileBytes;

/** A fleet is read one service at a time, so the usual limit is for each. */
function isTooLarge(files: GivenFile[]): boolean {
  const bytesOf = (some: GivenFile[]): number => some.reduce((bytes, { blob }) => bytes + blob.size, 0);
  const services = [...byServiceFolder(files).values()].map(bytesOf);
  const others = bytesOf(files) - services.reduce((sum, bytes) => sum + bytes, 0);
  return others + Math.max(0, ...services) > mostFileBytes || bytesOf(files) > mostFleetBytes;
}

/** The user's files: a scenario goes to the Timeline, and anything else joins those of the Replay tab. */
export class Inbox {
  readonly #tell: Tell;
  readonly #background: Background;
  #restored: Promise<void> | undefined;
  #receiving: Promise<void> = Promise.resolve();
  #files: GivenFile[] = [];
  #version = 0;
  #pastes = 0;

  constructor(tell: Tell) {
    this.#tell = tell;
    this.#background = new Background((news) => {
      const areKept = news.kind === "Result" && this.#version === 0 && this.#files.length > 0;
      tell({ ...news, number: this.#files.length, ...(areKept && { text: "kept" }) });
    });
  }

  receive(files: GivenFile[], onTimeline: boolean): Promise<void> {
    // Copying takes a moment, in which more files may come.
    const take = (): Promise<void> => this.#take(files, onTimeline);
    this.#receiving = this.#receiving.then(take, take);
    return this.#receiving;
  }

  async #take(files: GivenFile[], onTimeline: boolean): Promise<void> {
    const [first] = files;
    if (!first) return;
    await this.#restore();
    const asScenario = onTimeline && !first.inFolder && !/\.tf(vars)?$/.test(first.name);
    const replaced = await Promise.all(this.#files.map((old) => isReplacedBy(files, old)));
    const staying = this.#files.filter((_, index) => !replaced[index]);
    const all = asScenario ? [first] : [...staying, ...files];
    if (all.length > mostFolderFiles) this.#tell({ kind: "FilesRefused", text: "tooManyFiles" });
    else if (isTooLarge(all))
      this.#tell({ kind: asScenario ? "ScenarioRefused" : "FilesRefused", text: "fileTooLarge" });
    else if (!asScenario) this.#keep([...staying, ...(await Promise.all(files.map(copyOf)))]);
    else {
      const text = textOf(new Uint8Array(await first.blob.arrayBuffer()));
      this.#tell({ kind: text === undefined ? "ScenarioRefused" : "ScenarioFile", text: text ?? "notUtf8" });
    }
  }

  async paste(text: string): Promise<void> {
    await this.#restore();
    if (text.trim()) this.receive([{ name: `clipboard ${++this.#pastes}`, blob: new Blob([text]) }], false);
  }

  /** With no index, all of them. */
  async remove(index?: number): Promise<void> {
    await this.#restore();
    this.#keep(this.#files.filter((_, each) => index !== undefined && each !== index));
  }

  /** With no files, the worker replays the example. */
  async replay(options: ReplayOrder): Promise<void> {
    this.#background.cancel();
    await this.#restore();
    this.#background.run({ job: "Replay", options, files: this.#files, filesVersion: this.#version });
  }

  /** For a job that another worker does. */
  async files(): Promise<{ files: GivenFile[]; filesVersion: number }> {
    await this.#restore();
    return { files: this.#files, filesVersion: this.#version };
  }

  #restore(): Promise<void> {
    this.#restored ??= keptFiles().then((files) => {
      this.#files = files;
      this.#pastes = Math.max(0, ...files.map(({ name }) => Number(/^clipboard (\d+)$/.exec(name)?.[1] ?? 0)));
    });
    return this.#restored;
  }

  #keep(files: GivenFile[]): void {
    this.#files = files;
    this.#version++;
    keepFiles(files);
    this.#tell({ kind: "Files", number: files.length });
  }
}
