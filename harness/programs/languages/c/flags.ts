/** What a compiler's flags ask for. */

export type CLanguage = 'c' | 'c++';

export const namesDialect = (flags: readonly string[]): boolean =>
  flags.some((flag) => /^--?(std\b|ansi$)/.test(flag));

export const isSanitized = (flags: readonly string[]): boolean =>
  flags.some((flag) => flag.startsWith('-fsanitize='));

export const refusesWarnings = (flags: readonly string[]): boolean =>
  flags.some((flag) => /^(-Werror|--?pedantic-errors$)/.test(flag));
