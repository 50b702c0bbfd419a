import { inflateSync } from "node:zlib";

/** The JSON that each link in the text holds, read without the product. */
export const contentsOfLinksIn = (text) =>
  [...text.matchAll(/[#&][sr]=([\w-]+)/g)].map(([, packed]) => String(inflateSync(Buffer.from(packed, "base64url"))));

/** The text with each link's content in place of its packed form. */
export const unpacked = (text) => [text.replace(/[#&][sr]=[\w-]+/g, ""), ...contentsOfLinksIn(text)].join("\n");
