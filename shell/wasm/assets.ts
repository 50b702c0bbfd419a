/** A file that the bundler put beside the bundle or inside it, in a browser or in Node.js. */
export async function readAsset(relativeAddress: string): Promise<Uint8Array<ArrayBuffer>> {
  const address = new URL(relativeAddress, import.meta.url);
  if (address.protocol !== "file:") return new Uint8Array(await (await fetch(address)).arrayBuffer());
  const { readFile } = await import("node:fs/promises");
  return new Uint8Array(await readFile(address));
}
