import type { en } from '../en/index.ts';
import { checks } from './checks.ts';
import { help } from './help.ts';
import { refusals } from './refusals.ts';
import { results } from './results.ts';
import { spells } from './spells.ts';
import { status } from './status.ts';
import { steps } from './steps.ts';

export const fr: typeof en = { checks, help, refusals, results, spells, status, steps };
