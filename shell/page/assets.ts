import japaneseBold from "#fonts/japanese-bold.ttf";
import japaneseName from "#fonts/japanese-name.ttf";
import japaneseRegular from "#fonts/japanese-regular.ttf";
import latinBold from "#fonts/latin-bold.ttf";
import latinRegular from "#fonts/latin-regular.ttf";
import { offsetSeconds } from "../wasm/zones.ts";
import { download } from "./download.ts";
import type { PageModule } from "./module.ts";
import { SplitModule } from "./split-module.ts";

type FontPair = [regular: ArrayBuffer, bold: ArrayBuffer];

// The real elements use the same fonts as the canvas, so that their text lies over its text.
async function downloadFamily(family: string, regular: string, bold: string): Promise<FontPair> {
  const pair = await Promise.all([download(regular), download(bold)]);
  document.fonts.add(new FontFace(family, pair[0], { weight: "400" }));
  document.fonts.add(new FontFace(family, pair[1], { weight: "600" }));
  return pair;
}

export interface Assets {
  /** Until `complete` or `restart` resolves, any call on it may throw `NotYetLoaded`. */
  module: PageModule;
  complete(): Promise<void>;
  /** Replaces `module` with a fresh one that is complete. */
  restart(): Promise<void>;
  /** Until this resolves, the only Japanese that the canvas can draw is the language's name. */
  loadJapanese(): Promise<void>;
}

export async function loadAssets(): Promise<Assets> {
  const parts = new SplitModule();
  const [first, latin, name] = await Promise.all([
    parts.start(),
    downloadFamily("scalecalc Latin", latinRegular, latinBold),
    download(japaneseName),
  ]);
  document.fonts.add(new FontFace("scalecalc Name", name));
  const prepared = (module: PageModule): PageModule => {
    module.setZones(offsetSeconds);
    module.setFonts(...latin, name, name);
    return module;
  };
  let completed: Promise<void> | undefined;
  const assets: Assets = {
    module: prepared(first),
    complete: () => (completed ??= parts.complete()),
    async restart() {
      assets.module = prepared(await parts.start());
      completed = parts.complete();
      await completed;
    },
    async loadJapanese() {
      const [japanese] = await Promise.all([
        downloadFamily("scalecalc Japanese", japaneseRegular, japaneseBold),
        assets.complete(),
      ]);
      assets.module.setFonts(...latin, ...japanese);
    },
  };
  return assets;
}
