// Loads a script and the files that it uses, as CommonJS or as ES modules, into one case's context.
const fs = require('node:fs');
const { createRequire, isBuiltin, wrap } = require('node:module');
const { dirname } = require('node:path');
const { fileURLToPath, pathToFileURL } = require('node:url');
const vm = require('node:vm');
const { expectText } = require('./realm.cjs');

/** Compiled once, and run in every context. `script` is missing for an ES module. */
const loaded = new Map();

function load(path) {
  if (loaded.has(path)) return loaded.get(path);
  const text = fs.readFileSync(path, 'utf8').replace(/^#!.*/, '');
  const body = path.endsWith('.json') ? `module.exports = JSON.parse(${JSON.stringify(text)})` : text;
  const file = { text, resolve: createRequire(path).resolve };
  try {
    if (!path.endsWith('.mjs')) file.script = new vm.Script(wrap(body), { filename: path });
  } catch {
    // Node too takes a file for an ES module when it does not parse as CommonJS.
  }
  loaded.set(path, file);
  return file;
}

/** With a script's `body`, a function that serves every case, since V8 would have to optimise a new one anew. */
function loadInto(context, path) {
  const file = load(path);
  if (file.context === context) return file;
  expectText(file.text);
  return Object.assign(file, { context, body: file.script?.runInContext(context) });
}

/** The releases from which Node has `import.meta.main`. */
const [MAJOR, MINOR] = process.versions.node.split('.').map(Number);
const HAS_MAIN = MAJOR > 24 || (MAJOR === 24 && MINOR >= 2) || (MAJOR === 22 && MINOR >= 18);

const builtInName = (specifier) => isBuiltin(specifier) && specifier.replace(/^node:/, '');

function commonJs(world, entry) {
  const modules = new Map();
  const run = (path) => {
    if (modules.has(path)) return modules.get(path).exports;
    const { body, resolve } = loadInto(world.context, path);
    if (!body) world.unfit('it requires an ES module');
    const module = { exports: {}, filename: path };
    modules.set(path, module);
    const require = (name) => (builtInName(name) ? world.builtIn(builtInName(name)) : run(resolve(name)));
    Object.assign(require, { main: modules.get(entry), resolve });
    body.call(module.exports, module.exports, require, module, path, dirname(path));
    return module.exports;
  };
  return run;
}

async function runEsModule(entry, world, runCommonJs) {
  const { context } = world;
  const modules = new Map();
  const wrapped = (exports) => {
    const values = { ...exports, default: exports };
    const module = new vm.SyntheticModule(
      Object.keys(values),
      () => {
        for (const [name, value] of Object.entries(values)) module.setExport(name, value);
      },
      { context },
    );
    return module;
  };
  const create = (path) => {
    if (builtInName(path)) return wrapped(world.builtIn(builtInName(path)));
    if (load(path).script) return wrapped(runCommonJs(path));
    const url = pathToFileURL(path).href;
    const initializeImportMeta = (meta) =>
      Object.assign(
        meta,
        { url, filename: path, dirname: dirname(path) },
        HAS_MAIN && { main: path === entry },
      );
    return new vm.SourceTextModule(loadInto(context, path).text, {
      context,
      identifier: url,
      initializeImportMeta,
    });
  };
  const moduleAt = (path) => modules.get(path) ?? modules.set(path, create(path)).get(path);
  const link = (name, { identifier }) =>
    moduleAt(builtInName(name) ? name : fileURLToPath(new URL(name, identifier)));
  await moduleAt(entry).link(link);
  await moduleAt(entry).evaluate();
}

/** Gives a promise for an ES module, which may wait at its top level. */
function runModules(entry, world) {
  const runCommonJs = commonJs(world, entry);
  if (/\bimport\s*\(/.test(load(entry).text)) world.unfit('it imports modules as it runs');
  if (!load(entry).script) return runEsModule(entry, world, runCommonJs);
  runCommonJs(entry);
}

module.exports = { runModules };
