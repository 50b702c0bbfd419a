import type { PageModule } from "#page_module";
import { fragmentOf, pairsOf } from "../link/fragment.ts";
import { packedFragmentOf, unpack } from "../link/packed.ts";

const debounceMs = 300;
// Before anyone can press Back, but after the new tab's own work.
const newEntryMs = 80;

/** Keeps the address bar and the page in step, both ways. */
export class Address {
  readonly #module: PageModule;
  readonly #onLength: (characters: number) => void;
  #revision: number | undefined;
  #timer: number | undefined;
  #newEntry = false;
  #unwritten: string | undefined;
  // Packing and unpacking take a moment, in which another link may be opened, or be due.
  #turn = 0;
  #writes: Promise<void> = Promise.resolve();

  /** `onLength` hears how long a scenario's link is, or -1 if it is too large for one. */
  constructor(module: PageModule, onLength: (characters: number) => void) {
    this.#module = module;
    this.#onLength = onLength;
  }

  async open(): Promise<void> {
    this.#stopWaiting();
    const turn = ++this.#turn;
    const pairs = pairsOf(location.hash);
    const packed = pairs.find(([key]) => key === "s");
    const unpacked = packed && (await unpack(packed[1]));
    if (turn !== this.#turn) return;
    // The next frame's revision is the link's own, which must not rewrite what the user typed.
    this.#revision = undefined;
    this.#newEntry = false;
    this.#module.open(
      JSON.stringify({ pairs, ...unpacked, lang: navigator.language, now: Math.floor(Date.now() / 1000) }),
    );
    if (packed) this.#onLength(location.href.length);
  }

  /** The whole link to the answer on the page: undefined if there is no answer, and empty if it is too large. */
  current(): Promise<string | undefined> {
    return this.#linkOf(this.#module.link(false));
  }

  async #linkOf(described: string): Promise<string | undefined> {
    const link = JSON.parse(described);
    if (!link) return undefined;
    const fragment = link.scenario ? await packedFragmentOf(link.pairs, link.scenario) : fragmentOf(link.pairs);
    return fragment ? new URL(fragment, location.href).href : "";
  }

  follow(revision: number): void {
    const changed = this.#revision !== undefined && revision !== this.#revision;
    this.#revision = revision;
    if (!changed) return;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(
      () => this.#write(this.#module.link(true)),
      this.#newEntry ? newEntryMs : debounceMs,
    );
  }

  /** Call it before an act that may start a new entry, which would leave the old one without its last change. */
  noteUnwritten(): void {
    if (this.#timer !== undefined) this.#unwritten = this.#module.link(true);
  }

  /** Makes the next change one that Back undoes. */
  startNewEntry(): void {
    if (this.#unwritten) this.#write(this.#unwritten);
    this.#newEntry = true;
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#unwritten = undefined;
  }

  #write(described: string): void {
    this.#stopWaiting();
    if (described === "null") return;
    const turn = this.#turn;
    const method = this.#newEntry ? "pushState" : "replaceState";
    this.#newEntry = false;
    this.#writes = Promise.all([this.#linkOf(described), this.#writes]).then(([link]) => {
      if (turn !== this.#turn) return;
      // With no link to give, the address must not go on showing an older scenario's.
      if (link !== location.href) history[method](null, "", link || "#");
      if (!link || link.includes("&s=")) this.#onLength(link?.length || -1);
    });
  }
}
