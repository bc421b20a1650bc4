import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { packagePath } from '../../harness/base/package.ts';

/** The fenced blocks of a page under docs/, each with the prose before it. */
export function blocksOf(page) {
  const text = readFileSync(packagePath('docs', page), 'utf8');
  return [...text.matchAll(/([\s\S]*?)^```(\w+)\n([\s\S]*?)^```$/gm)].map(([, prose, language, code]) => ({
    prose,
    language,
    code,
  }));
}

/** Runs a script as a user's shell would: without what npm and vitest add to the environment. */
export function shell(script, cwd, env = {}) {
  const ownedByRun =
    /^(npm_(package|lifecycle|command|config_(local_)?prefix)|VITEST|NODE_V8_COVERAGE|FORCE_COLOR|GIT_)/;
  const inherited = Object.entries(process.env).filter(([name]) => !ownedByRun.test(name));
  const quietNpm = { npm_config_prefer_offline: 'true', npm_config_audit: 'false', npm_config_fund: 'false' };
  const identity = ['AUTHOR', 'COMMITTER'].flatMap((role) => [
    [`GIT_${role}_NAME`, 'sample'],
    [`GIT_${role}_EMAIL`, 'sample@example.invalid'],
  ]);
  const { status, stdout, stderr } = spawnSync('sh', ['-ec', script], {
    cwd,
    encoding: 'utf8',
    env: { ...Object.fromEntries([...inherited, ...identity]), ...quietNpm, NO_COLOR: '1', ...env },
  });
  return { status, stdout, said: stdout + stderr };
}
