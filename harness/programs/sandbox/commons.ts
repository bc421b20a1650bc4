/** What runners that are open at one time share, such as a solution's and a class's: the assets and the warm compilers. */
import { tmpdir } from 'node:os';
import { beforeExit, removeFolder } from '../../base/scratch.ts';
import { Compilers } from './compilers.ts';
import { makeRunnerFolder } from './folders.ts';
import { noIsolation } from './isolation.ts';
import type { Isolation } from './supervisor.ts';

const open = new Map<string, Commons>();

export class Commons {
  readonly bare: Isolation;
  private readonly compilers = new Map<string, Compilers>();
  private readonly cleanUp: () => void;
  private users = 0;

  private constructor(private readonly key: string) {
    const scratch = makeRunnerFolder();
    this.cleanUp = beforeExit(() => {
      for (const each of this.compilers.values()) each.dismiss();
      removeFolder(scratch);
    });
    try {
      this.bare = noIsolation(scratch);
    } catch (error) {
      this.cleanUp();
      throw error;
    }
  }

  /** Call `leave` once for each call. */
  static join(): Commons {
    // What a supervisor takes from this process as it starts.
    const key = JSON.stringify([tmpdir(), process.cwd(), process.env.PATH]);
    const commons = open.get(key) ?? new Commons(key);
    open.set(key, commons);
    commons.users++;
    return commons;
  }

  /** A runner never gets a compiler that is isolated in another way than its programs are. */
  compilersIn({ sandbox, user }: Isolation): Compilers {
    const key = JSON.stringify([sandbox, user]);
    const compilers = this.compilers.get(key) ?? new Compilers({ ...this.bare, sandbox, user });
    this.compilers.set(key, compilers);
    return compilers;
  }

  async leave(): Promise<void> {
    if (--this.users > 0) return;
    open.delete(this.key);
    await Promise.all([...this.compilers.values()].map((each) => each.close())).finally(this.cleanUp);
  }
}
