import { realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { onPath, outputOfTool, toolAt } from '../../sandbox/executables.ts';
import type { ToolKind } from '../../toolchain/tools.ts';

const OLDEST = 17;
const MAC_FOLDER = 'Library/Java/JavaVirtualMachines/*/Contents/Home';

/** A JDK says its version in a file. The stand-ins of macOS and of version managers have none, and must be asked. */
async function aboutJdk(launcher: string): Promise<{ home: string; version: string }> {
  const home = dirname(dirname(launcher));
  const release = await readFile(join(home, 'release'), 'utf8').catch(() => '');
  const [, version] = /^JAVA_VERSION="(.+)"/m.exec(release) ?? [];
  if (version) return { home, version };
  const settings = await outputOfTool(launcher, '-Xint', '-XshowSettings:properties', '-version');
  const setting = (name: string): string => new RegExp(` ${name} = (.*)`).exec(settings)?.[1]?.trim() ?? '';
  return { home: setting('java.home'), version: setting('java.version') };
}

export const JDK: ToolKind = {
  name: 'java',
  label: 'Java',
  commands: ['java', 'javac'],
  executable: /^javac$/,
  usual() {
    const { JAVA_HOME } = process.env;
    return JAVA_HOME ? onPath('javac', join(JAVA_HOME, 'bin')) : onPath('javac');
  },
  homes: () => [
    // Such as JAVA_HOME_21_X64 and JDK21_HOME.
    ...Object.entries(process.env).flatMap(
      ([name, path]) => (/^(JAVA|JDK)_?\d*_HOME/.test(name) && path) || [],
    ),
    `${process.env.SDKMAN_DIR ?? '~/.sdkman'}/candidates/java/*`,
    ...['/usr/lib/jvm/*', '/usr/lib64/jvm/*', '/usr/java/*', '/opt/java/*', '/opt/*jdk*', '/usr/local/*jdk*'],
    ...['~/.jdks/*', '~/.gradle/jdks/*', '~/.jenv/versions/*', `/${MAC_FOLDER}`, `~/${MAC_FOLDER}`],
    ...['/opt/homebrew/opt/openjdk*', '/usr/local/opt/openjdk*'],
  ],
  async inspect(javac) {
    const launcher = onPath('java', dirname(realpathSync(javac)));
    if (!launcher) return undefined;
    const { home, version } = await aboutJdk(launcher);
    const java = onPath('java', join(home, 'bin'));
    return java && Number.parseInt(version, 10) >= OLDEST ? toolAt(java, version) : undefined;
  },
  releaseOf: ({ version }) => Number.parseInt(version, 10),
  releaseName: (release) => `Java ${release}`,
  installAdvice() {
    const { JAVA_HOME } = process.env;
    const misled = JAVA_HOME ? `JAVA_HOME is ${JAVA_HOME}, which holds no JDK ${OLDEST} or later. ` : '';
    return `${misled}Install a JDK, ${OLDEST} or later: \`sudo apt install default-jdk-headless\` on Debian or Ubuntu, \`brew install openjdk\` on macOS. Or set JAVA_HOME to one.`;
  },
};
