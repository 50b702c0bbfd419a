import { mostFileBytes, textOf } from "../formats/text.ts";
import { Background } from "./background.ts";
import type { Dispatch } from "./overlay.ts";

/** The user's files: a scenario goes to the Timeline, and anything else joins those of the Replay tab. */
export class Inbox {
  readonly #dispatch: Dispatch;
  readonly #background: Background;
  #files: File[] = [];
  #version = 0;
  #pastes = 0;

  constructor(dispatch: Dispatch) {
    this.#dispatch = dispatch;
    this.#background = new Background(({ kind, value }) => dispatch("replay", kind, value));
  }

  async receive(files: File[], asScenario: boolean): Promise<void> {
    const [first] = files;
    if (!first) return;
    // A file dropped again, perhaps mended, takes the place of the one before.
    const all = asScenario
      ? [first]
      : [...this.#files.filter((old) => !files.some(({ name }) => name === old.name)), ...files];
    if (all.reduce((bytes, { size }) => bytes + size, 0) > mostFileBytes)
      this.#dispatch(asScenario ? "file" : "replay", "fault", "fileTooLarge");
    else if (asScenario) this.#dispatch("file", "text", textOf(new Uint8Array(await first.arrayBuffer())));
    else this.#keep(all);
  }

  paste(text: string): void {
    if (text.trim()) this.receive([new File([text], `clipboard ${++this.#pastes}`)], false);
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

  #keep(files: File[]): void {
    this.#files = files;
    this.#version++;
    this.#dispatch("replay", "files", String(files.length));
  }
}
