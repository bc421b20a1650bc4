import type { Case } from '../../engine/huluwa/vocabulary.ts';
import type { Invariant } from '../../harness/model/game.ts';
import { logInvariants } from './invariants/logs.ts';
import { turnInvariants } from './invariants/turns.ts';

export const invariants: readonly Invariant<Case>[] = [...turnInvariants, ...logInvariants];
