import { mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import subsetFont from "subset-font";

const catalog = "engine/words/catalog";
const inter = "node_modules/@expo-google-fonts/inter";
const noto = "node_modules/@expo-google-fonts/noto-sans-jp";
// Printable ASCII, and the signs that code outside the catalogue writes.
const alwaysLatin = `${String.fromCodePoint(...Array.from({ length: 95 }, (_, i) => 32 + i))}→←·–−…×÷≥≤“”’`;
// The second part is the link in the footer of index.html.
const alwaysJapanese = "、。ライセンス表記";

/** Cuts the fonts down to the characters that the page can say, and writes them into the folder. */
export async function buildFonts(folder: string): Promise<void> {
  const sources = await Promise.all((await readdir(catalog)).map((name) => readFile(`${catalog}/${name}`, "utf8")));
  const characters = [...new Set(sources.join(""))];
  const isJapanese = (character: string): boolean => character >= "\u3000";
  const latin = alwaysLatin + characters.filter((each) => !isJapanese(each)).join("");
  const japanese = alwaysJapanese + characters.filter(isJapanese).join("");
  const cuts = [
    ["latin-regular", `${inter}/400Regular/Inter_400Regular.ttf`, latin],
    ["latin-bold", `${inter}/600SemiBold/Inter_600SemiBold.ttf`, latin],
    ["japanese-name", `${noto}/400Regular/NotoSansJP_400Regular.ttf`, "日本語"],
    ["japanese-regular", `${noto}/400Regular/NotoSansJP_400Regular.ttf`, japanese],
    ["japanese-bold", `${noto}/600SemiBold/NotoSansJP_600SemiBold.ttf`, japanese],
  ] as const;
  // ImGui applies no layout features, so the glyphs that only they reach are left out.
  const options = { targetFormat: "truetype", noLayoutClosure: true, noHinting: true, keepFeatures: [] } as const;
  await mkdir(folder, { recursive: true });
  for (const [name, source, text] of cuts) {
    await writeFile(`${folder}/${name}.ttf`, await subsetFont(await readFile(source), text, options));
  }
}
