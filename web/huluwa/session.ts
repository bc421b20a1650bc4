/** Runs a battle or a replay against the real clock. What happens in either is the engine's business. */
import { type ARROWS, Battle, newLog } from '../../engine/huluwa/battle.ts';
import { endingOf, livingIn, nextLevel, type State, startOf, type Turn } from '../../engine/huluwa/field.ts';
import { legalLog } from '../../engine/huluwa/format.ts';
import { type Replay, replay } from '../../engine/huluwa/replay.ts';
import { GRANDPA, type Log } from '../../engine/huluwa/vocabulary.ts';
import { InputError } from '../../engine/input-error.ts';
import { freshSeed } from '../parts/seed.ts';
import { Pacer } from './pacer.ts';

export class Session {
  phase: 'stopped' | 'fighting' | 'replaying' = 'stopped';
  readonly pacer = new Pacer();
  /** What has happened on the field so far. */
  turns: Turn[] = [];
  /** Where a replay ended, if on an illegal line. */
  illegal: Replay['illegal'];
  /** What a replay plays: the log last opened, or the battle last fought. */
  recording: Log | undefined;
  private header = newLog(0).header;
  private battle: Battle | undefined;

  constructor(private readonly changed: () => void) {}

  get state(): State {
    return this.turns.at(-1)?.after ?? startOf(this.header.level);
  }

  get log(): Log {
    return { header: this.header, actions: this.turns.map(({ action }) => action) };
  }

  get steered(): boolean {
    return (
      this.phase === 'fighting' &&
      this.battle?.steered === true &&
      livingIn(this.state, GRANDPA) !== undefined
    );
  }

  get canStart(): boolean {
    return this.phase === 'stopped' && !this.illegal && endingOf(this.state) === 'unfinished';
  }

  setUp(level: number): void {
    [this.header, this.turns, this.illegal] = [newLog(level).header, [], undefined];
    this.stop();
  }

  restart(): void {
    this.setUp(this.phase === 'replaying' ? this.header.level : nextLevel(this.state));
  }

  /** Starts or continues the battle, and lets go of Grandpa. */
  start(): void {
    this.battle?.release();
    if (this.canStart) {
      this.battle = new Battle(legalLog(this.log), freshSeed());
      this.phase = 'fighting';
      this.fight(this.battle, undefined);
    }
    this.changed();
  }

  steer(arrow: keyof typeof ARROWS): void {
    if (!this.battle) return;
    this.fight(this.battle, this.battle.steer(arrow, this.pacer.elapsed));
  }

  stop(): void {
    this.pacer.cancel();
    [this.phase, this.battle] = ['stopped', undefined];
    this.changed();
  }

  /** Throws, and changes nothing, for a file that does not even begin as a log does. */
  replay(log: Log, withDelays: boolean): void {
    const { turns, state, illegal } = replay(log);
    if (!state) throw new InputError(illegal?.line ?? 1, `this is no log of a battle: ${illegal?.reason}`);
    this.setUp(state.level);
    this.header = legalLog({ header: log.header, actions: [] }).header;
    [this.recording, this.phase] = [log, 'replaying'];
    if (!withDelays) this.turns = [...turns];
    const goOn = (): void => {
      const turn = turns[this.turns.length];
      if (turn) {
        this.after(turn.action.delay, () => {
          this.turns.push(turn);
          goOn();
        });
      } else {
        this.illegal = illegal;
        this.stop();
      }
    };
    goOn();
  }

  private fight(battle: Battle, turn: Turn | undefined): void {
    if (turn) {
      this.turns.push(turn);
      this.recording = battle.log;
    }
    if (battle.over) this.stop();
    else this.after(battle.wait, () => this.fight(battle, battle.advance()));
  }

  private after(ms: number, act: () => void): void {
    this.pacer.after(ms, act);
    this.changed();
  }
}
