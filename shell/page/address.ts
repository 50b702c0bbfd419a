import { fragmentOf, pairsOf } from "../link/fragment.ts";
import { packedFragmentOf, unpack } from "../link/packed.ts";
import type { Assets } from "./assets.ts";
import { leaveForReload, recalled, remember, takeAfterReload } from "./kept.ts";
import type { Link, Opening } from "./module.ts";

const debounceMs = 300;
// Before anyone can press Back, but after the new tab's own work.
const newEntryMs = 80;

/** Undefined if there is no link, and empty if it is too large for one. */
export async function addressOf({ pairs, scenario }: Link): Promise<string | undefined> {
  if (pairs.length === 0) return undefined;
  const fragment = scenario ? await packedFragmentOf(pairs, scenario) : fragmentOf(pairs);
  return fragment ? new URL(fragment, location.href).href : "";
}

/** Opens what the address bar holds, and writes there when the page asks. */
export class Address {
  readonly #assets: Assets;
  readonly #onLength: (characters: number) => void;
  #timer: number | undefined;
  #newEntry = false;
  #changed = false;
  // Packing and unpacking take a moment, in which another link may be opened, or be due.
  #turn = 0;
  #writes: Promise<void> = Promise.resolve();

  /** `onLength` hears how long a scenario's link is, or -1 if it is too large for one. */
  constructor(assets: Assets, onLength: (characters: number) => void) {
    this.#assets = assets;
    this.#onLength = onLength;
    // There is no time left to pack a link.
    addEventListener("pagehide", () => {
      if (!this.#changed) return;
      leaveForReload(assets.module.link(true));
      this.#keepScenario();
    });
  }

  /** `show` gets what the address holds, unless another has been opened by then. */
  async open(show: (opening: Opening) => void | Promise<void>): Promise<void> {
    this.#stopWaiting();
    const turn = ++this.#turn;
    const left = turn === 1 ? takeAfterReload<Link>() : undefined;
    const pairs = left?.pairs ?? pairsOf(location.hash);
    const packed = pairs.find(([key]) => key === "s");
    const unpacked = { text: "", fault: "", ...(packed && (await unpack(packed[1]))) };
    // What was left is written back to the address at once, which the first part of the module cannot do.
    if (left) await this.#assets.complete();
    if (turn !== this.#turn) return;
    this.#changed = false;
    await show({
      pairs: left?.scenario ? [...pairs, ["s", "unpacked"]] : pairs,
      scenario: left?.scenario ? JSON.stringify(left.scenario) : unpacked.text,
      fault: unpacked.fault,
      browserLanguage: navigator.language,
      zone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      nowSeconds: Date.now() / 1000,
      kept: turn === 1 ? recalled() : undefined,
      local: left ? left.local : history.state,
    });
    if (left) this.change(false);
    if (packed) this.#onLength(location.href.length);
  }

  /** If `newEntry`, Back undoes it. */
  change(newEntry: boolean): void {
    this.#changed = true;
    this.#newEntry ||= newEntry;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.flush(), newEntry ? newEntryMs : debounceMs);
  }

  /** Call it before an act that may start a new entry, which would leave the old one without its last change. */
  flush(): void {
    if (this.#timer === undefined) return;
    const turn = this.#turn;
    const method = this.#newEntry ? "pushState" : "replaceState";
    this.#stopWaiting();
    this.#keepScenario();
    const wanted = this.#assets.module.link(true);
    this.#writes = Promise.all([addressOf(wanted), this.#writes]).then(([link]) => {
      if (turn !== this.#turn || link === undefined) return;
      // With no link to give, the address must not go on showing an older scenario's.
      history[link === location.href ? "replaceState" : method](wanted.local, "", link || "#");
      if (!link || link.includes("&s=")) this.#onLength(link.length || -1);
    });
  }

  #stopWaiting(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#newEntry = false;
  }

  // What another tab kept stays, unless this one has edits of its own or has undone them.
  #keepScenario(): void {
    const scenario = this.#assets.module.editedScenario();
    if (scenario !== null) remember("scenario", scenario || undefined);
  }
}
