import { expect, test } from 'vitest';
import { SCHEMA_FILE, schemaText } from '../../../harness/assignments/description/schema.ts';
import { packagePath } from '../../../harness/base/package.ts';

// `npx vitest run json-schema --update` writes it anew.
test('the shipped JSON Schema is the one that the keys of a description give', async () => {
  await expect(schemaText()).toMatchFileSnapshot(
    packagePath('harness/assignments/description/assets', SCHEMA_FILE),
  );
});
