/** A problem that the user can mend. Shown as its message alone, with exit code 2. */
export class UsageError extends Error {
  override readonly name: string = 'UsageError';
}

/** A fault in a game of the user's own. It stops the run, since no verdict could be trusted. */
export class GameError extends UsageError {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const FILE_CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'is a folder, not a file',
  ENOTDIR: 'is not a folder',
  EEXIST: 'already exists',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EROFS: 'the file system is read-only',
};

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Words a failure of the file system for the user. */
export function fileError(path: string, error: unknown): UsageError {
  return new UsageError(`${path}: ${FILE_CAUSES[errorCode(error) ?? ''] ?? messageOf(error)}`);
}

/** For `catch`: words a failure of the file system for the user, and throws it. */
export function failingAt(path: string): (error: unknown) => never {
  return (error) => {
    throw fileError(path, error);
  };
}

/** Names the file, and the line where the error has one. */
export function inputError(source: string, error: unknown): UsageError {
  const line = (error as { line?: unknown } | undefined)?.line;
  return new UsageError(`${source}${typeof line === 'number' ? `:${line}` : ''}: ${messageOf(error)}`);
}
