/** The functions of the C and C++ libraries that compare, by the names that the linker has for them. */

/**
 * How a call is given its two texts, a letter for each:
 *   c  ended by a zero byte       n  the same, but no longer than the third argument    m  that many bytes
 *   s  a std::string              p  the part of one that the next two arguments name   v  a std::string_view
 *   C, S  as c and s, in the fourth argument
 */
type Forms = string;

const OPERATOR = '^_ZSt(eq|ne|lt|gt|le|ge|ss)Ic';
const STRING = 'RKNSt7__cxx1112basic_string';
const METHOD =
  '^_ZNKSt7__cxx1112basic_stringIcSt11char_traitsIcESaIcEE(7compare|4find|5rfind|11starts_with|9ends_with)E';

const OF_TEXTS: readonly (readonly [RegExp, Forms])[] = Object.entries({
  '^str(cmp|casecmp|coll|str|casestr)$': 'cc',
  '^strn(case)?cmp$': 'nn',
  '^memcmp$': 'mm',
  [`${OPERATOR}.*PK\\w{1,3}_${STRING}`]: 'cs',
  [`${OPERATOR}.*${STRING}.*PK\\w{1,3}_$`]: 'sc',
  [`${OPERATOR}.*${STRING}`]: 'ss',
  '^_ZSt(eq|ne)IcSt11char_traitsIcEEbSt17basic_string_view': 'vv',
  [`${METHOD}PKcm?$`]: 'sc',
  [`${METHOD}RKS4_m?$`]: 'ss',
  [`${METHOD}mmPKc$`]: 'pC',
  [`${METHOD}mmRKS4_$`]: 'pS',
}).map(([name, forms]) => [new RegExp(name), forms]);

/** Real names are far shorter, and a search of a huge one would take long. */
const MAX_NAME = 400;

export function textFormsOf(callee: string): Forms | undefined {
  return callee.length > MAX_NAME ? undefined : OF_TEXTS.find(([name]) => name.test(callee))?.[1];
}

/** The compiler would otherwise work some of these out in place. */
export const KEEP_CALLS: readonly string[] = ['strcmp', 'strncmp', 'strcasecmp', 'strncasecmp', 'memcmp'].map(
  (name) => `-fno-builtin-${name}`,
);

export const isCpp = (callee: string): boolean => callee.startsWith('_Z');

/** A call by which the program has the library compare for it: `==` of pairs, or a look-up in a collection. */
export const asksLibrary = (callee: string): boolean =>
  /^_ZSt(eq|ne|4find|5count)I|^_ZNK?St\d+(unordered_)?(set|map)I.*E(4find|5count|8contains|2at|ix)E/.test(
    callee,
  );

/** The parts of the library in which those comparisons of numbers are then made. */
export const comparesForCaller = (symbol: string): boolean =>
  /^_ZSteqI.*St4pair|^_ZN9__gnu_cxx5__ops16_Iter_equals_val|^_ZNKSt(4less|8equal_to)I[a-z]E/.test(symbol);
