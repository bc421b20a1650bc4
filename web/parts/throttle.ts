/** Calls `act` at once, and then at most so often, the last time included. Safari refuses more than three changes of the address a second. */
export function throttled(act: () => void, signal: AbortSignal, ms: number = 400): () => void {
  let [isResting, isDue] = [false, false];
  const call = (): void => {
    isDue = isResting;
    if (isResting || signal.aborted) return;
    isResting = true;
    act();
    setTimeout(() => {
      isResting = false;
      if (isDue) call();
    }, ms);
  };
  return call;
}
