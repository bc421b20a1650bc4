/** A teacher's validators and checker, as an ICPC judge calls them. */
import type { Kit } from './kit.ts';
import { type Helper, pythonSource, refuse, shippedText } from './programs.ts';

/** The format gives all input validators the same arguments, and the generated ones ignore them. */
export const validatorArgs = ({ validators }: Kit): readonly string[] => validators[0]?.args ?? [];

async function adapted(helper: Helper, role: 'validator' | 'checker'): Promise<Helper> {
  if (helper.args.some((arg) => !/^\S+$/.test(arg))) refuse(helper, 'a judge splits its arguments at spaces');
  if (helper.convention === 'icpc') return helper;
  const source =
    pythonSource(helper) ??
    refuse(helper, 'this judge runs it only with "convention: icpc", or as one Python file');
  const adapter = await shippedText('harness/judge-tests/export/assets/adapter.py');
  return { ...helper, files: { 'main.py': adapter.replace('@ROLE@', role), 'own.py': source } };
}

export async function withIcpcHelpers(kit: Kit): Promise<Kit> {
  const odd = kit.validators.find(({ args }) => args.join(' ') !== validatorArgs(kit).join(' '));
  if (odd) refuse(odd, 'a judge gives all validators the same arguments');
  const validators = await Promise.all(kit.validators.map((each) => adapted(each, 'validator')));
  return { ...kit, validators, checker: kit.checker && (await adapted(kit.checker, 'checker')) };
}
