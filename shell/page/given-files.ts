import { mayEnter, mayHoldData, mostFolderFiles } from "../formats/folder.ts";
import type { GivenFile } from "../worker/protocol.ts";

function isWanted({ name, inFolder }: GivenFile): boolean {
  const steps = name.split("/").slice(1);
  return !inFolder || (mayEnter(steps.slice(0, -1)) && mayHoldData(steps));
}

export function givenFilesOf(files: Iterable<File>): GivenFile[] {
  return [...files]
    .map((blob) => ({ name: blob.webkitRelativePath || blob.name, blob, inFolder: Boolean(blob.webkitRelativePath) }))
    .filter(isWanted);
}

/** It stops just past the limit, which is then reported. */
async function collect(folder: FileSystemDirectoryEntry, files: GivenFile[]): Promise<void> {
  const reader = folder.createReader();
  const readSome = (): Promise<FileSystemEntry[]> => new Promise((done, fail) => reader.readEntries(done, fail));
  for (
    let entries = await readSome();
    entries.length > 0 && files.length <= mostFolderFiles;
    entries = await readSome()
  ) {
    for (const entry of entries) {
      const steps = entry.fullPath.split("/").slice(2);
      if (entry.isDirectory && mayEnter(steps)) await collect(entry as FileSystemDirectoryEntry, files);
      else if (entry.isFile && mayHoldData(steps)) {
        const blob = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
        files.push({ name: entry.fullPath.slice(1), blob, inFolder: true });
      }
    }
  }
}

async function droppedFiles({ items }: DataTransfer): Promise<GivenFile[]> {
  // The items are gone after the first wait.
  const dropped = [...items].map((item) => [item.webkitGetAsEntry(), item.getAsFile()] as const);
  const files: GivenFile[] = [];
  for (const [entry, file] of dropped) {
    if (entry?.isDirectory) await collect(entry as FileSystemDirectoryEntry, files);
    else if (file) files.push({ name: file.name, blob: file });
  }
  return files;
}

/** Calls back with the files and folders that the user picks or drops anywhere on the page. */
export function listenForFiles(pickers: HTMLInputElement[], receive: (files: GivenFile[]) => void): void {
  for (const picker of pickers) {
    const take = (): void => {
      receive(givenFilesOf(picker.files ?? []));
      picker.value = "";
    };
    picker.addEventListener("change", take);
    // They were picked while the page was still starting.
    if (picker.files?.length) queueMicrotask(take);
  }
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    droppedFiles(event.dataTransfer).then(receive);
  });
}
