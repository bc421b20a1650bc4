/** What a function is given and gives back, in terms that all the languages share. */

/** The items of a map are tuples of a key and its value. */
export interface Collection {
  readonly kind: 'list' | 'tuple' | 'set' | 'iterator' | 'map';
  readonly items: readonly Value[];
}

/** Something that is none of the others, such as an object of the program's own. Only its text is compared. */
export interface Other {
  readonly kind: 'other';
  readonly text: string;
}

/** A whole number is a `bigint`, and a character is a string. */
export type Value = bigint | number | boolean | string | null | Collection | Other;

export interface ScalarType {
  readonly kind: 'int' | 'float' | 'bool' | 'char' | 'str' | 'null' | 'any';
}

/** A `dict` and a `map` differ only in JavaScript, where the first is a plain object. */
export interface CollectionType {
  readonly kind: Collection['kind'] | 'dict';
  readonly item: Type;
}

/** So many items, each with a type of its own. */
export interface RecordType {
  readonly kind: 'record';
  readonly written: 'list' | 'tuple';
  readonly items: readonly Type[];
}

export type Type =
  ScalarType | CollectionType | RecordType | { readonly kind: 'either'; readonly ways: readonly Type[] };

export interface Parameter {
  readonly name: string;
  readonly type: Type;
}

export interface Signature {
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly returns: Type;
}

/** Python's words, or those of the other languages, for true, false and null. */
export type Words = 'python' | 'usual';

export const isCollection = (value: Value | undefined): value is Collection =>
  typeof value === 'object' && value !== null && value.kind !== 'other';

export const itemsOf = (value: Value | undefined): readonly Value[] =>
  isCollection(value) ? value.items : [];
