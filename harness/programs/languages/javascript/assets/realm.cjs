// The V8 context that cases run in. A new one costs more than most cases do, so the language's own objects are put
// back as they were, and the context is replaced only where that cannot be done. Their methods are too many to look
// into, so a property that a case sets on a method lasts.
const vm = require('node:vm');

const isObject = (value) => Object(value) === value;

/** What has no global name, and is reached only through a value. */
const NAMELESS = `[Int8Array, Int8Array.prototype, [].keys(), [].keys().__proto__, new Map().keys(), new Set().keys(),
  ''[Symbol.iterator](), function* () {}.prototype].map(Object.getPrototypeOf)`;
/** `RegExp.$1` and its like tell of the last match. */
const FORGET_MATCH = new vm.Script('/^/.test("")');

class Original {
  constructor(object) {
    this.object = object;
    this.prototype = Object.getPrototypeOf(object);
    this.keys = Reflect.ownKeys(object);
    this.properties = this.keys.map((key) => Object.getOwnPropertyDescriptor(object, key));
  }

  /** False if the object cannot be made what it was. */
  putBack() {
    const { object, keys, properties } = this;
    if (!Object.isExtensible(object) || Object.getPrototypeOf(object) !== this.prototype) return false;
    const now = Reflect.ownKeys(object);
    // A new key may come before the old ones, but those keep their order unless one was deleted.
    let at = 0;
    for (const key of now) {
      if (key === keys[at]) at++;
      else if (!Reflect.deleteProperty(object, key)) return false;
    }
    return at === keys.length && keys.every((key, index) => this.putBackProperty(key, properties[index]));
  }

  putBackProperty(key, property) {
    const { value, get, set, writable, enumerable, configurable } = Object.getOwnPropertyDescriptor(
      this.object,
      key,
    );
    const isSame =
      Object.is(value, property.value) &&
      get === property.get &&
      set === property.set &&
      writable === property.writable &&
      enumerable === property.enumerable &&
      configurable === property.configurable;
    return isSame || Reflect.defineProperty(this.object, key, property);
  }
}

function newRealm() {
  // An ordinary global object: behind Node's usual stand-in, each use of `Math` or `Map` is a call out of the script.
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY);
  const named = Object.getOwnPropertyNames(context).map((name) => context[name]);
  const objects = [...named, ...named.map((each) => each?.prototype), ...vm.runInContext(NAMELESS, context)];
  return { context, originals: [...new Set(objects)].filter(isObject).map((each) => new Original(each)) };
}

let realm;

function cleanContext() {
  if (realm?.originals.every((each) => each.putBack())) FORGET_MATCH.runInContext(realm.context);
  else realm = newRealm();
  return realm.context;
}

module.exports = { cleanContext };
