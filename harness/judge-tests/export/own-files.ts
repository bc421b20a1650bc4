/** Antlion's own built files and run-time dependencies, so that an autograder needs no package registry. */
import { existsSync } from 'node:fs';
import { readdir, readFile, realpath } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { UsageError } from '../../base/errors.ts';
import { packagePath } from '../../base/package.ts';
import { type Files, merged, under } from './bundle.ts';

const SHIPPED =
  /^(package\.json$|LICENSE$|dist\/(?!scripts\/bench\/|kit\/)|examples\/|(harness|properties|web)\/(.*\/)?assets\/)/;
const SHIPPED_FOLDERS = ['dist', 'examples', 'harness', 'properties', 'web'];
const NEVER_RUN = /\.([cm]?ts|map|pyc)$|(^|\/)(readme|changelog|history)\.md$/i;

async function listFiles(root: string, folder: string, enters: (name: string) => boolean): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
    const path = folder + entry.name;
    if (entry.isFile()) paths.push(path);
    else if (entry.isDirectory() && entry.name !== 'node_modules' && enters(path)) {
      paths.push(...(await listFiles(root, `${path}/`, enters)));
    }
  }
  return paths;
}

async function readFiles(root: string, paths: readonly string[]): Promise<Files> {
  const files: Record<string, Buffer> = {};
  for (const path of paths.filter((each) => !NEVER_RUN.test(each)))
    files[path] = await readFile(join(root, path));
  return files;
}

/** Where Node would find the package. */
async function locate(name: string, from: string): Promise<string> {
  const candidate = join(from, 'node_modules', name);
  if (existsSync(join(candidate, 'package.json'))) return realpath(candidate);
  if (dirname(from) === from) throw new UsageError(`the package ${name} is not installed; run "npm install"`);
  return locate(name, dirname(from));
}

/** Each package holds its own dependencies, but for those that it can see further up. */
async function dependencyFiles(folder: string, above: ReadonlyMap<string, string>): Promise<Files> {
  const { dependencies = {} } = JSON.parse(await readFile(join(folder, 'package.json'), 'utf8'));
  const wanted = await Promise.all(
    Object.keys(dependencies).map(async (name) => [name, await locate(name, folder)] as const),
  );
  const visible = new Map([...above, ...wanted]);
  const parts: Files[] = [];
  for (const [name, found] of wanted.filter(([name, found]) => above.get(name) !== found)) {
    const own = await readFiles(found, await listFiles(found, '', () => true));
    parts.push(under(`node_modules/${name}`, { ...own, ...(await dependencyFiles(found, visible)) }));
  }
  return merged(parts);
}

/** Antlion's files whose paths match. */
export async function shippedFiles(wanted: RegExp): Promise<Files> {
  const root = packagePath();
  const paths = await listFiles(root, '', (path) => SHIPPED_FOLDERS.includes(path.split('/')[0] as string));
  return readFiles(
    root,
    paths.filter((path) => wanted.test(path)),
  );
}

export async function ownFiles(): Promise<Files> {
  const root = packagePath();
  if (!existsSync(packagePath('dist/scripts/autograder.js'))) {
    throw new UsageError(`${root}: Antlion is not built; run "npm run build" there`);
  }
  return { ...(await shippedFiles(SHIPPED)), ...(await dependencyFiles(root, new Map())) };
}
