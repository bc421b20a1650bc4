/** What the tests, and the commands that they start, find around them. */
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

const CACHE = resolve('node_modules/.cache');

const SYSTEM_PYTHON = '/usr/bin/python3';

/** A version manager's `python3` takes several times as long to start as a distribution's, or as the interpreter behind it. */
function pathWithPlainPython() {
  const folder = join(CACHE, 'plain-python');
  const python = process.platform === 'linux' && existsSync(SYSTEM_PYTHON) ? SYSTEM_PYTHON : 'python3';
  const { status, stdout } = spawnSync(python, ['-c', 'import sys; print(sys.executable)']);
  if (status !== 0 || process.platform === 'win32' || process.env.PATH.includes(folder))
    return process.env.PATH;
  mkdirSync(folder, { recursive: true });
  rmSync(join(folder, 'python3'), { force: true });
  symlinkSync(String(stdout).trim(), join(folder, 'python3'));
  return folder + delimiter + process.env.PATH;
}

export const testEnvironment = () => ({
  // Compiled programs are cached here instead of in the user's own cache.
  XDG_CACHE_HOME: CACHE,
  // A test that wants the faulty line asks for it, with `locate: true` or `--locate`.
  ANTLION_LOCATE: 'off',
  // No result may hang on which further compilers this machine has. A test of finding them names its own.
  ANTLION_TOOLCHAINS: '',
  PATH: pathWithPlainPython(),
  ANTLION_TEST_OWN_PATH: process.env.PATH,
  // Starting a program copies the tables of its parent's pages, and large pages have far shorter ones.
  GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1',
  // Reading these triples the time that Node takes to start, and only an install goes to the network.
  NODE_EXTRA_CA_CERTS: '',
  ANTLION_TEST_CERTIFICATES: process.env.NODE_EXTRA_CA_CERTS ?? '',
});
