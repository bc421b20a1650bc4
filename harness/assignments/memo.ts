/** Characters kept. Everything is forgotten at once past this, so a long run does not grow. */
const ROOM = 16_000_000;

/** Remembers values by a case's text. */
export class Memo<Value> {
  private readonly values = new Map<string, Value>();
  private size = 0;

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  keep(key: string, value: Value): Value {
    this.size += key.length + (typeof value === 'string' ? value.length : 0) + 100;
    if (this.size > ROOM) {
      this.values.clear();
      this.size = 0;
    }
    this.values.set(key, value);
    return value;
  }
}
