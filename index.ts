export { defineGame } from './harness/assignment/define.ts';
export type { Assignment, Definition } from './harness/assignment/definition.ts';
export { loadGame } from './harness/assignment/load.ts';
export type { Tools } from './harness/assignment/tools.ts';
export type { CheckResult, Failure, Verdict } from './harness/check/result.ts';
export { UsageError } from './harness/errors.ts';
export type { Choice, Game } from './harness/game.ts';
export { oracle, solve } from './harness/library/answers.ts';
export { type CheckOptions, check } from './harness/library/check.ts';
export type { Engine } from './harness/library/function-program.ts';
export { type TestOptions, testGame } from './harness/library/test-game.ts';
export { type VerifyOptions, verify } from './harness/library/verify.ts';
export type { Counterexample, Verification } from './harness/verify/verify.ts';
export { dungeon } from './properties/dungeon/game.ts';
// The built-in games.
export { GAMES as games } from './properties/games.ts';
export { heroes } from './properties/heroes/game.ts';
export { huluwa } from './properties/huluwa/game.ts';
export { insects } from './properties/insects/game.ts';
