/** The folders that a package manager or a virtual environment fills, and no student wrote. */
import type { Listed } from './listed.ts';

const INSTALLED =
  /^(?:node_modules|bower_components|jspm_packages|\.yarn|\.pnpm-store|\.npm|(?:site|dist)-packages|__pypackages__|\.eggs|\.tox|\.nox|\.conda|\.pixi|\.m2|\.ivy2|vendor|vcpkg_installed|\.conan2?|\.cargo|\.nuget|\.bundle|\.stack-work|Pods)$/i;
/** An environment may have any name, and may be the project's own folder, so it is known by what it holds. */
const ENVIRONMENT_SIGN = /^(?:pyvenv\.cfg|conda-meta)$/;
const ENVIRONMENT_PART =
  /^(?:bin|sbin|lib|lib64|libs|include|share|etc|ssl|man|Scripts|Library|DLLs|Tools|conda-meta)$/i;
const DEEPEST = 32;

/** Gives the dependency folder that an item lies in, if any. */
export function dependencyFinder(items: readonly Listed[]): (item: Listed) => string | undefined {
  const environments = new Set(
    items.flatMap(({ path }) => {
      const at = path.findIndex((name) => ENVIRONMENT_SIGN.test(name));
      return at < 0 ? [] : path.slice(0, at).join('/');
    }),
  );
  return ({ path }) => {
    const at = path
      .slice(0, DEEPEST)
      .findIndex(
        (name, depth) =>
          INSTALLED.test(name) ||
          (ENVIRONMENT_PART.test(name) && environments.has(path.slice(0, depth).join('/'))),
      );
    return at < 0 ? undefined : path.slice(0, at + 1).join('/');
  };
}
