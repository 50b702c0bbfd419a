/** Whether a file's name is one that `fetch` gives, so that the folder which holds it is one service's. */
export function marksService(name: string): boolean {
  return /^(metrics|activities|policies)\b.*\.(json|csv)$/i.test(name);
}

/** The files of each service, by its folder. Empty unless there are several such folders. */
export function byServiceFolder<File extends { name: string }>(files: File[]): Map<string, File[]> {
  const nameAt = ({ name }: File): number => name.lastIndexOf("/") + 1;
  const folders = new Map<string, File[]>();
  for (const file of files) {
    const folder = file.name.slice(0, Math.max(nameAt(file) - 1, 0));
    if (!folders.has(folder)) folders.set(folder, []);
    folders.get(folder)?.push(file);
  }
  const services = [...folders].filter(
    ([folder, within]) => folder && within.some((file) => marksService(file.name.slice(nameAt(file)))),
  );
  return new Map(services.length > 1 ? services : []);
}
