// The first answer needs a third of the page's code. This runs that answer once, to learn which, and moves the other
// functions into a second module, which shell/page/split-module.ts loads after it.
import { execFileSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import type { PageModule } from "../page/module.ts";
import { instantiate } from "../wasm/instantiate.ts";
import { offsetSeconds } from "../wasm/zones.ts";

const folder = "build/wasm";
const features = [
  "--enable-bulk-memory",
  "--enable-nontrapping-float-to-int",
  "--enable-sign-ext",
  "--enable-mutable-globals",
];
const wasmPageBytes = 65_536;

const split = (...flags: string[]): void =>
  void execFileSync("wasm-split", ["page_module.wasm", ...features, ...flags], { cwd: folder });

/** A visit with no link, and one with a link to each of the first screen's questions. */
const firstLinks = ["", "v=1&tasks=100&to=10&scale-in-cooldown=180", "v=1&tasks=16&metric=80&target=50"];

async function showFirstAnswers(module: PageModule): Promise<void> {
  const font = (name: string): Promise<Buffer> => readFile(`build/fonts/${name}.ttf`);
  module.setZones(offsetSeconds);
  module.setFonts(
    await font("latin-regular"),
    await font("latin-bold"),
    await font("japanese-name"),
    await font("japanese-name"),
  );
  for (const link of firstLinks) {
    for (const browserLanguage of ["en-US", "ja"]) {
      const pairs = [...new URLSearchParams(link)];
      module.open({
        pairs,
        scenario: "",
        fault: "",
        browserLanguage,
        zone: "Asia/Tokyo",
        nowSeconds: 1_800_000_000,
        kept: {},
        local: null,
      });
      for (const [width, pixelRatio, dark] of [
        [1280, 1, false],
        [390, 3, true],
      ] as const)
        module.picture(module.frame({ width, pixelRatio, dark, graphics: true }).colors.page);
    }
  }
}

/** Writes page_first.wasm and page_rest.wasm. The fonts must have been built. */
export async function splitPageModule(): Promise<void> {
  split("--instrument", "--output", "page_counting.wasm");
  const { default: create } = await import(`../../${folder}/page_module.mjs`);
  let exported: WebAssembly.Exports = {};
  const onInstance = (instance: WebAssembly.Instance): void => {
    exported = instance.exports;
  };
  await showFirstAnswers(
    await instantiate<PageModule>(create, await readFile(`${folder}/page_counting.wasm`), { onInstance }),
  );

  const memory = Object.values(exported).find((each) => each instanceof WebAssembly.Memory) as WebAssembly.Memory;
  const sparePages = 16;
  const start = memory.grow(sparePages) * wasmPageBytes;
  const length = (exported.__write_profile as (start: number, most: number) => number)(
    start,
    sparePages * wasmPageBytes,
  );
  await writeFile(`${folder}/page.profile`, new Uint8Array(memory.buffer, start, length));
  split("--profile", "page.profile", "-o1", "page_first.wasm", "-o2", "page_rest.wasm", "--export-prefix=%");
}
