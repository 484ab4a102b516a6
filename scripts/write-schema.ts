import { writeFileSync } from 'node:fs';
import { SCHEMA_FILE, scenarioSchema } from './scenario-schema.ts';

writeFileSync(SCHEMA_FILE, `${JSON.stringify(scenarioSchema(), null, 2)}\n`);
