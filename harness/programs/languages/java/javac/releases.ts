/** What javac says of source that is written for a later Java. */
import { type Feature, releaseNeeded } from '../../../toolchain/releases.ts';
import type { JavaSource } from './sources.ts';

/** From this release on, `main` may be an instance method, take no arguments and stand in no class. */
export const RELAXED_MAIN = 25;

const NEWER_FEATURES: readonly Feature[] = [
  [25, /flexible constructors|symbol: +variable IO\b/],
  [25, /^import module [\w.]+;/m, 'unparsed'],
  [24, /symbol: +(class|variable) Gatherers?\b/],
  [22, /unnamed variables|'_' is a keyword|the underscore keyword/],
  [21, /patterns in switch|null in switch|record patterns|pattern switch/],
  [
    21,
    /symbol: +method (getFirst|getLast|removeFirst|removeLast|addFirst|addLast|reversed)\(.*\n +location: .*\b((Array)?List|Vector|Stack|(LinkedHash|Tree|Sorted|Navigable)Set)</,
  ],
  [21, /symbol: +method reversed\(\)\n +location: .*\b(LinkedList|(Array)?Deque|(LinkedHash|Tree)Map)</],
  [
    21,
    /symbol: +method ((poll)?([Ff]irst|[Ll]ast)Entry|put(First|Last)|sequenced\w+)\(.*\n +location: .*\bLinkedHashMap</,
  ],
  [19, /symbol: +method new(Linked)?Hash(Map|Set)\(.*\n +location: class (Linked)?Hash(Map|Set)/],
  [21, /symbol: +(method (clamp|ceilDiv)\(.*\n +location: class Math|class Sequenced(Collection|Set|Map)\b)/],
  [21, /symbol: +method repeat\(.*\n +location: .*\bString(Builder|Buffer)/],
];

export function laterReleaseNeeded(messages: string, sources: readonly JavaSource[]): number | undefined {
  const compact: Feature[] = sources[0]?.isCompact
    ? [[RELAXED_MAIN, /error: (class, interface|.*(unnamed|implicitly declared) classes)/]]
    : [];
  return releaseNeeded([...compact, ...NEWER_FEATURES], messages, sources);
}
