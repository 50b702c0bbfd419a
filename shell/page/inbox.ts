import { mostFolderFiles } from "../formats/folder.ts";
import { mostFileBytes, textOf } from "../formats/text.ts";
import type { GivenFile } from "../worker/protocol.ts";
import { Background } from "./background.ts";
import type { Dispatch } from "./overlay.ts";

function isSame(one: GivenFile, other: GivenFile): boolean {
  const markOf = ({ name, blob }: GivenFile): string => `${name} ${blob.size} ${(blob as File).lastModified}`;
  return one.name === other.name && markOf(one) === markOf(other);
}

/** The user's files: a scenario goes to the Timeline, and anything else joins those of the Replay tab. */
export class Inbox {
  readonly #dispatch: Dispatch;
  readonly #background: Background;
  readonly #scripts: Background;
  #files: GivenFile[] = [];
  #version = 0;
  #pastes = 0;

  constructor(dispatch: Dispatch) {
    this.#dispatch = dispatch;
    this.#background = new Background(({ kind, value }) => dispatch("replay", kind, value));
    this.#scripts = new Background(({ kind, value }) => dispatch("fetchScript", kind, value));
  }

  async receive(files: GivenFile[], onTimeline: boolean): Promise<void> {
    const [first] = files;
    if (!first) return;
    const asScenario = onTimeline && !first.inFolder && !/\.tf(vars)?$/.test(first.name);
    // The same file again is one file. Another of the same name is not, since it may be of another day.
    const all = asScenario
      ? [first]
      : [...this.#files.filter((old) => !files.some((each) => isSame(each, old))), ...files];
    if (all.length > mostFolderFiles) this.#dispatch("replay", "fault", "tooManyFiles");
    else if (all.reduce((bytes, { blob }) => bytes + blob.size, 0) > mostFileBytes)
      this.#dispatch(asScenario ? "file" : "replay", "fault", "fileTooLarge");
    else if (!asScenario) this.#keep(all);
    else {
      const text = textOf(new Uint8Array(await first.blob.arrayBuffer()));
      this.#dispatch("file", text === undefined ? "fault" : "text", text ?? "notUtf8");
    }
  }

  paste(text: string): void {
    if (text.trim()) this.receive([{ name: `clipboard ${++this.#pastes}`, blob: new Blob([text]) }], false);
  }

  writeFetchScript(options: object): void {
    this.#scripts.run({ kind: "fetchScript", options });
  }

  /** With no index, all of them. */
  remove(index?: number): void {
    this.#keep(this.#files.filter((_, each) => index !== undefined && each !== index));
  }

  replay(options: object): void {
    this.#background.run({
      kind: "replay",
      options,
      files: this.#files.length > 0 ? this.#files : "example",
      filesVersion: this.#version,
    });
  }

  #keep(files: GivenFile[]): void {
    this.#files = files;
    this.#version++;
    this.#dispatch("replay", "files", String(files.length));
  }
}
