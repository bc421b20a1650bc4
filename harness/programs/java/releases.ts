/** Tells source that is written for a later Java from source that is broken. */
import type { Workshop } from '../workshop.ts';

const NEWER_FEATURES: readonly (readonly [release: number, sign: RegExp])[] = [
  [25, /unnamed classes|implicitly declared classes|flexible constructors|symbol: +variable IO\b/],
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
];

/** The release that javac's complaints point to, when it is later than the installed one. */
export function laterReleaseNeeded(messages: string, code: string, installed: number): number | undefined {
  const fromFirstClass = /\bclass\b.*/s.exec(code)?.[0] ?? '';
  const compactFile = /^(static\s+)?void\s+main\s*\(/m.test(code) && !/\bmain\s*\(/.test(fromFirstClass);
  const release = compactFile ? 25 : NEWER_FEATURES.find(([, sign]) => sign.test(messages))?.[0];
  return release !== undefined && release > installed ? release : undefined;
}

export async function installedRelease(workshop: Workshop): Promise<number> {
  return Number.parseInt((await workshop.tool('java')).version, 10);
}

export function releaseAdvice(release: number, installed: number): string {
  return `Seems to need Java ${release} or later, and Java ${installed} is installed. Set JAVA_HOME to a newer JDK and run it again.`;
}
