// The page works on copies of the user's files, because a file that it was given cannot be read once it changes on disk.
import type { GivenFile } from "../worker/protocol.ts";

const originals = new WeakMap<GivenFile, Blob>();

const isReadable = (blob: Blob): Promise<boolean> =>
  blob
    .slice(0, 1)
    .arrayBuffer()
    .then(
      () => true,
      () => false,
    );

/** One that cannot be read stays as it is, and is named among the files that were not used. */
export async function copyOf(file: GivenFile): Promise<GivenFile> {
  const bytes = await file.blob.arrayBuffer().catch(() => undefined);
  if (!bytes) return file;
  const copy = { ...file, blob: new Blob([bytes]), modifiedMs: (file.blob as File).lastModified };
  originals.set(copy, file.blob);
  return copy;
}

const folderOf = ({ name, inFolder }: GivenFile): string | undefined => (inFolder ? name.split("/")[0] : undefined);

async function isSource({ name, blob }: GivenFile): Promise<boolean> {
  if (/\.(tf|tfvars|ya?ml|template)$/i.test(name)) return true;
  return /"(terraform_version|Resources)"/.test(await blob.slice(0, 100_000).text());
}

/** A folder replaces all that came in it before. A log or a series of the same name may be of another day, and stays. */
export async function isReplacedBy(given: GivenFile[], old: GivenFile): Promise<boolean> {
  if (old.inFolder) return given.some((each) => folderOf(each) === folderOf(old));
  const namesakes = given.filter(({ name }) => name === old.name);
  if (namesakes.length === 0) return false;
  const modifiedMs = old.modifiedMs ?? (old.blob as File).lastModified;
  if (namesakes.some(({ blob }) => blob.size === old.blob.size && (blob as File).lastModified === modifiedMs))
    return true;
  return !(await isReadable(originals.get(old) ?? old.blob)) || isSource(old);
}
