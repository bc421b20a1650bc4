const open = new Map();

/** Something costly, such as a browser, that is opened once for the tests of a file. setup.ts closes it after them. */
export function sharedInFile(opener) {
  if (!open.has(opener)) open.set(opener, opener());
  return open.get(opener);
}

export async function closeShared() {
  const all = [...open.values()];
  open.clear();
  await Promise.all(all.map(async (each) => (await each).close()));
}
