/** Points a class's random numbers at those of assets/StandIns.java, which are seeded for each case. */
import type { ClassFile } from './class-file.ts';
import { redirected, withFactory } from './patch.ts';

export const STAND_INS = 'antlion/StandIns';
const CHANCE = /^java\/(lang\/Math\.random|util\/Collections\.shuffle)$/;

export function withSeededChance(file: ClassFile): ClassFile {
  return withFactory(redirected(file, CHANCE, STAND_INS), 'java/util/Random', STAND_INS, 'newRandom');
}
