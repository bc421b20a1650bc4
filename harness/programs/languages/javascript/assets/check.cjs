// Parses a script, and the files beside it that it loads whatever happens. Nothing of them is run.
// `node --check` will not do: it passes any `.js` file that looks like an ES module.
// Arguments: SCRIPT
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const { dirname, join, normalize } = require('node:path');
const vm = require('node:vm');

const PARAMETERS = ['exports', 'require', 'module', '__filename', '__dirname'];
/** What CommonJS says of the syntax that only an ES module may have. */
const MODULE_SYNTAX = /import statement|token 'export'|'import\.meta'|await is only valid/;
const TOP_LEVEL_REQUIRE = /^(?:(?:const|let|var) [^=\n]{1,200}= ?)?require\(["'](\.[^"'\n]*)["']\)/gm;

function reject(report) {
  fs.writeSync(2, report.replace(/\n+(?: +at |Node\.js v).*/g, ''));
  process.exit(1);
}

/** The names of the files that it loads. */
function parse(path, text) {
  let asScript;
  try {
    if (!path.endsWith('.mjs')) {
      vm.compileFunction(text.replace(/^#!.*/, ''), PARAMETERS, { filename: path });
      return [...text.matchAll(TOP_LEVEL_REQUIRE)].map(([, name]) => name);
    }
  } catch (error) {
    if (path.endsWith('.cjs')) reject(error.stack);
    asScript = error;
  }
  try {
    return new vm.SourceTextModule(text).dependencySpecifiers;
  } catch (error) {
    if (asScript && !MODULE_SYNTAX.test(asScript.message)) reject(asScript.stack);
    // This error names no line, and Node's own check does.
    const { stderr } = spawnSync(process.execPath, ['--input-type=module', '--check'], { input: text });
    reject(String(stderr ?? '').replace('[stdin]', path) || `${path}: ${error}`);
  }
}

const paths = new Set([normalize(process.argv[2])]);
for (const path of paths) {
  for (const name of parse(path, fs.readFileSync(path, 'utf8'))) {
    const files = [name, `${name}.js`].map((each) => join(dirname(path), each));
    const file = files.find((each) => /\.[cm]?js$/.test(each) && fs.existsSync(each));
    if (name.startsWith('.') && file) paths.add(file);
  }
}
