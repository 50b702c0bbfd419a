import firstAddress from "#page_first.wasm";
import create from "#page_module";
import restAddress from "#page_rest.wasm";
import { instantiate } from "../wasm/instantiate.ts";
import { download } from "./download.ts";
import type { PageModule } from "./module.ts";

/** A function of the second part was called before that had come. The instance is then in no state to go on. */
export class NotYetLoaded extends Error {}

/** The page's module in the two parts that shell/build/split-module.ts makes: what the first answer needs, and the rest. */
export class SplitModule {
  readonly #first = download(firstAddress);
  #rest: Promise<ArrayBuffer> | undefined;
  #exports: WebAssembly.Exports = {};
  #wholeTable: WebAssembly.Table | undefined;

  /** A fresh instance of the first part. */
  async start(): Promise<PageModule> {
    return instantiate(create, await this.#first, {
      moreImports: { placeholder: new Proxy({}, { get: (_, slot) => this.#placeholderAt(Number(slot)) }) },
      onInstance: ({ exports }) => {
        this.#exports = exports;
        this.#wholeTable = undefined;
      },
    });
  }

  /** The second part puts its functions in the placeholders' places, in the instance that was started last. */
  async complete(): Promise<void> {
    this.#rest ??= download(restAddress);
    await WebAssembly.instantiate(await this.#rest, { primary: this.#exports });
    this.#wholeTable = Object.values(this.#exports).find((each) => each instanceof WebAssembly.Table);
  }

  // Embind takes its functions out of the table at the start, so it goes on calling the placeholders.
  #placeholderAt(slot: number): (...values: unknown[]) => unknown {
    return (...values) => {
      if (!this.#wholeTable) throw new NotYetLoaded();
      return this.#wholeTable.get(slot)(...values);
    };
  }
}
