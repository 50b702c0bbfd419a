import japaneseBold from "#fonts/japanese-bold.ttf";
import japaneseName from "#fonts/japanese-name.ttf";
import japaneseRegular from "#fonts/japanese-regular.ttf";
import latinBold from "#fonts/latin-bold.ttf";
import latinRegular from "#fonts/latin-regular.ttf";
import create from "#page_module";
import wasm from "#page_module.wasm";
import { instantiate } from "../wasm/instantiate.ts";

import { offsetSeconds } from "../wasm/zones.ts";

import type { PageModule } from "./module.ts";

type FontPair = [regular: ArrayBuffer, bold: ArrayBuffer];

async function download(address: string): Promise<ArrayBuffer> {
  const response = await fetch(new URL(address, import.meta.url));
  if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
  return response.arrayBuffer();
}

// The real elements use the same fonts as the canvas, so that their text lies over its text.
async function downloadFamily(family: string, regular: string, bold: string): Promise<FontPair> {
  const pair = await Promise.all([download(regular), download(bold)]);
  document.fonts.add(new FontFace(family, pair[0], { weight: "400" }));
  document.fonts.add(new FontFace(family, pair[1], { weight: "600" }));
  return pair;
}

export interface Assets {
  module: PageModule;
  /** Until this resolves, the only Japanese that the canvas can draw is the language's name. */
  loadJapanese(): Promise<void>;
}

export async function loadAssets(): Promise<Assets> {
  const [module, latin, name] = await Promise.all([
    download(wasm).then((bytes) => instantiate(create, bytes)),
    downloadFamily("scalecalc Latin", latinRegular, latinBold),
    download(japaneseName),
  ]);
  module.setZones(offsetSeconds);
  module.setFonts(...latin, name, name);
  document.fonts.add(new FontFace("scalecalc Name", name));
  return {
    module,
    loadJapanese: async () =>
      module.setFonts(...latin, ...(await downloadFamily("scalecalc Japanese", japaneseRegular, japaneseBold))),
  };
}
