import { assetText } from '../../toolchain/builder.ts';

/** The source of a host, with the headers that hold its loop. */
export function hostFiles(source: string): Record<string, string> {
  return Object.fromEntries([source, 'host.h', 'series.h'].map((name) => [name, assetText('c', name)]));
}
