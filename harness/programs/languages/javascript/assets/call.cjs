// Goes after a script, and calls its function. See running/calls.ts for what it reads and writes, and running/wire.ts for the values.
// biome-ignore lint/correctness/noUnusedVariables: the line after it calls it.
async function antlionCall(fs, wanted) {
  // biome-ignore lint/suspicious/noShadowRestrictedNames: the script may have taken these names for things of its own.
  const { Array, BigInt, Buffer, Map, Number, Object, Set, String, Symbol, console, process } = globalThis;
  const [MAX_DEPTH, MAX_PRINTS] = [80, 100];
  const [header, line] = fs.readFileSync(0, 'utf8').split('\n');
  const [mark, name, prints, raises] = header.split(' ');
  const words = line.split(' ').reverse();

  function read() {
    const word = words.pop();
    const [kind, rest] = [word[0], word.slice(1)];
    if (kind === 'i') return Number.isSafeInteger(Number(rest)) ? Number(rest) : BigInt(rest);
    if (kind === 'f') return Number(rest);
    if (kind === 's') return Buffer.from(rest, 'hex').toString();
    if (rest === '') return kind === 'n' ? null : kind === 't';
    const items = Array.from({ length: Number(rest) }, read);
    if (kind === 'd') return Object.fromEntries(items);
    return kind === 'm' ? new Map(items) : kind === 'e' ? new Set(items) : items;
  }

  function written(value, around = []) {
    const hex = (text) => Buffer.from(text).toString('hex');
    if (value === null || value === undefined) return 'n';
    if (typeof value === 'boolean') return value ? 't' : 'u';
    if (typeof value === 'bigint' || Number.isSafeInteger(value)) return `i${value}`;
    if (typeof value === 'number') return `f${value}`;
    if (typeof value === 'string') return `s${hex(value)}`;
    if (typeof value !== 'object' || around.length > MAX_DEPTH || around.includes(value))
      return `o${hex(typeof value)}`;
    const isPlain = !(Symbol.iterator in value);
    const isList = Array.isArray(value) || 'BYTES_PER_ELEMENT' in value;
    const kind = isPlain || value instanceof Map ? 'm' : value instanceof Set ? 'e' : isList ? 'l' : 'g';
    const items = isPlain ? Object.entries(value) : Array.from(value);
    const inner = [...around, value];
    const text = (item) => (kind === 'm' ? written(item, inner).replace('l', 'p') : written(item, inner));
    return [kind + items.length, ...items.map(text)].join(' ');
  }

  function crash(error) {
    const lines = String(error?.stack ?? error).split('\n');
    const isOwn = (each) => !/^ {4}at .*(antlionCall|node:|\/assets\/)/.test(each);
    const end = lines.findIndex((each) => /^ {4}at .*antlionCall/.test(each));
    process.stderr.write(
      `${lines
        .slice(0, end < 0 ? undefined : end)
        .filter(isOwn)
        .join('\n')}\n`,
    );
    process.exit(1);
  }

  // No amount of debugging may reach a limit.
  let left = MAX_PRINTS;
  for (const method of ['error', 'warn', ...(prints === '1' ? [] : ['log', 'info', 'debug'])]) {
    const own = console[method].bind(console);
    console[method] = (...all) => (left-- > 0 ? own(...all) : undefined);
  }
  if (typeof wanted !== 'function') crash(`The script defines no function ${name}.`);
  const args = read();
  let reply;
  process.stdout.write(mark);
  try {
    reply = `t ${written(await wanted(...args))}`;
  } catch (error) {
    const names = [error?.name];
    for (let at = error; at instanceof Object; at = Object.getPrototypeOf(at))
      names.push(at.constructor?.name);
    const raised = names.find((each) => each && raises.split(',').includes(each));
    if (!raised) crash(error);
    reply = `u ${written(raised)}`;
  }
  process.stdout.write(`${mark}l3 ${reply} ${written(args)}${mark}`);
  // A timer that the script left would keep the process alive.
  process.exit(0);
}
