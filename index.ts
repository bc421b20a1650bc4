/** The library. Every later release keeps what is here, and test/promises.test.ts holds it to that. */

export { oracle, solve } from './harness/app/answers.ts';
export { type AuditOptions, audit } from './harness/app/audit.ts';
export { type CheckOptions, check } from './harness/app/check.ts';
export { type DiffOptions, diff } from './harness/app/diff.ts';
export { type GenerateOptions, generate } from './harness/app/generate.ts';
export { type GradeOptions, type GradeResult, grade } from './harness/app/grade.ts';
export { type TestOptions, testGame } from './harness/app/test-game.ts';
export { type VerifyOptions, verify } from './harness/app/verify.ts';
export { defineGame } from './harness/assignments/define.ts';
export type { Engine } from './harness/assignments/function-program.ts';
export { loadGame } from './harness/assignments/load.ts';
export type { Assignment, Definition } from './harness/assignments/module/definition.ts';
export type { Tools } from './harness/assignments/module/tools.ts';
export { UsageError } from './harness/base/errors.ts';
export type { Audit } from './harness/judge-tests/audit/audit.ts';
export type { Manifest } from './harness/judge-tests/export/manifest.ts';
export type { Choice, Game } from './harness/model/game.ts';
export type { CheckResult, Failure, Verdict } from './harness/model/result.ts';
export type { Diff } from './harness/verify/diff/diff.ts';
export type { Counterexample, Verification } from './harness/verify/result.ts';
export { dungeon } from './properties/dungeon/game.ts';
export { GAMES as games } from './properties/games.ts';
export { heroes } from './properties/heroes/game.ts';
export { huluwa } from './properties/huluwa/game.ts';
export { insects } from './properties/insects/game.ts';
export { maze } from './properties/maze/game.ts';
