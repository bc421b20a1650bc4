/** Starts a described assignment from a solution and samples, or from samples with their answers. */
import { createReadStream, existsSync, statSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename, join, relative, resolve, sep } from 'node:path';
import { failingAt, fileError, UsageError } from '../../base/errors.ts';
import { isInside, type ReadOptions, readBytes, realPath, textOf } from '../../base/files.ts';
import { findTestFiles } from '../../cases/test-files.ts';
import type { Sample } from '../../formats/infer/infer.ts';
import { readEverything } from '../../programs/submission/files.ts';
import { type Initialized, writeAssignment } from './write.ts';

export interface SamplesRequest extends ReadOptions {
  readonly folder: string;
  readonly solution?: string;
  readonly samples: string;
  readonly provided?: readonly string[];
}

export type Copies = Map<string, string | Uint8Array>;

const bytesOf = (path: string): Promise<Buffer> => readBytes(createReadStream(path), path);

/** Its path from the folder, if it already lies there. */
function placeIn(folder: string, path: string): string | undefined {
  return (
    (isInside(path, folder) && relative(realPath(folder), realPath(path)).replaceAll(sep, '/')) || undefined
  );
}

/** A folder of someone else's files would be taken for ours. */
function freeFolder(folder: string, name: string): string {
  if (existsSync(join(folder, name))) throw fileError(join(folder, name), { code: 'EEXIST' });
  return name;
}

export async function copySolution(
  folder: string,
  path: string,
  copies: Copies,
  home: string = 'solution',
): Promise<string> {
  if (!(await stat(path).catch(failingAt(path))).isDirectory()) {
    const name = placeIn(folder, path) ?? basename(path);
    copies.set(name, await bytesOf(path));
    return name;
  }
  const name = placeIn(folder, path) ?? freeFolder(folder, home);
  const files = await readEverything(path);
  if (typeof files === 'string') throw new UsageError(`${path}: ${files}`);
  if (files.size === 0) throw new UsageError(`${path}: the folder is empty`);
  for (const [file, bytes] of files) copies.set(`${name}/${file}`, bytes);
  return name;
}

/** The provided files and folders, by their new paths. */
export async function copyIn(
  folder: string,
  paths: readonly string[] | undefined,
  copies: Copies,
): Promise<string[] | undefined> {
  return (
    paths && Promise.all(paths.map((path) => copySolution(folder, path, copies, basename(resolve(path)))))
  );
}

export async function initFromSamples(request: SamplesRequest): Promise<Initialized> {
  const { folder, solution } = request;
  const files: Copies = new Map();
  const tests = await findTestFiles(request.samples);
  const unanswered = tests.find(({ answerPath }) => answerPath === undefined);
  if (solution === undefined && unanswered)
    throw new UsageError(`${unanswered.inputPath}: it has no answer beside it; add one, or give --solution`);
  const key = solution === undefined ? 'tests' : 'samples';
  const own = statSync(request.samples).isDirectory() ? placeIn(folder, request.samples) : undefined;
  const home = own ?? freeFolder(folder, key);
  const samples: Sample[] = [];
  for (const { name, inputPath, answerPath } of tests) {
    let stem = `${home}/${name.replace(/[^\p{L}\p{N}_]+/gu, '-').replace(/^-|-$/g, '') || 'sample'}`;
    while (files.has(`${stem}.in`)) stem += '_';
    for (const [path, ending] of [
      [inputPath, 'in'],
      [answerPath, 'ans'],
    ]) {
      if (path === undefined) continue;
      const bytes = await bytesOf(path);
      const text = textOf(bytes, path, request);
      if (ending === 'in') samples.push({ name: path, text });
      // A copy is in UTF-8, so that the folder needs no --encoding.
      if (own) files.set(`${own}/${relative(request.samples, path).replaceAll(sep, '/')}`, bytes);
      else files.set(`${stem}.${ending}`, text);
    }
  }
  const fields = {
    [key]: home,
    solution: solution && (await copySolution(folder, solution, files)),
    provided: await copyIn(folder, request.provided, files),
  };
  return writeAssignment({ folder, files, fields, samples, warn: request.warn });
}
