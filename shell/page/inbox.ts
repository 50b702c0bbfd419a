import { mostFolderFiles } from "../formats/folder.ts";
import { mostFileBytes, textOf } from "../formats/text.ts";
import type { GivenFile, ReplayOrder } from "../worker/protocol.ts";
import { Background } from "./background.ts";
import { keepFiles, keptFiles } from "./kept.ts";
import type { Tell } from "./module.ts";

function isSame(one: GivenFile, other: GivenFile): boolean {
  const markOf = ({ name, blob }: GivenFile): string => `${name} ${blob.size} ${(blob as File).lastModified}`;
  return one.name === other.name && markOf(one) === markOf(other);
}

/** The user's files: a scenario goes to the Timeline, and anything else joins those of the Replay tab. */
export class Inbox {
  readonly #tell: Tell;
  readonly #background: Background;
  #restored: Promise<void> | undefined;
  #files: GivenFile[] = [];
  #version = 0;
  #pastes = 0;

  constructor(tell: Tell) {
    this.#tell = tell;
    this.#background = new Background((news) => tell({ ...news, number: this.#files.length }));
  }

  async receive(files: GivenFile[], onTimeline: boolean): Promise<void> {
    const [first] = files;
    if (!first) return;
    await this.#restore();
    const asScenario = onTimeline && !first.inFolder && !/\.tf(vars)?$/.test(first.name);
    // The same file again is one file. Another of the same name is not, since it may be of another day.
    const all = asScenario
      ? [first]
      : [...this.#files.filter((old) => !files.some((each) => isSame(each, old))), ...files];
    if (all.length > mostFolderFiles) this.#tell({ kind: "FilesRefused", text: "tooManyFiles" });
    else if (all.reduce((bytes, { blob }) => bytes + blob.size, 0) > mostFileBytes)
      this.#tell({ kind: asScenario ? "ScenarioRefused" : "FilesRefused", text: "fileTooLarge" });
    else if (!asScenario) this.#keep(all);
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
