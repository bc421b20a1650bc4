/**
 * Points a submission at assets/java/StandIns.java. A pause is for someone who watches the game, so it is skipped.
 * Chance is seeded by the case, so that a failure can be shrunk and repeated.
 */
import type { Source } from '../../../source/source.ts';
import type { ClassFile } from '../class-file.ts';
import { redirected, withFactory } from '../patch.ts';

const STAND_INS = 'antlion/StandIns';
const REPLACED = /^java\/(lang\/(Thread\.sleep|Math\.random)|util\/Collections\.shuffle)$/;
/** `TimeUnit.sleep` is not static, so a class file cannot be pointed away from it. */
const TIME_UNIT_SLEEP =
  /(?<![\w.])(?:java\.util\.concurrent\.)?(?:TimeUnit\.)?(?:(?:NANO|MICRO|MILLI)?SECONDS|MINUTES)\.sleep\(/g;

export function withPlainPauses({ name, text }: Source): Source {
  return { name, text: text.replace(TIME_UNIT_SLEEP, 'Thread.sleep(') };
}

export function withStandIns(file: ClassFile): ClassFile {
  return withFactory(redirected(file, REPLACED, STAND_INS), 'java/util/Random', STAND_INS, 'newRandom');
}
