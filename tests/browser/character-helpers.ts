import type { Page } from '@playwright/test';
import { sheet } from './helpers.ts';

export const button = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('button', { name, exact: true });
export const figure = (page: Page, label: string) =>
  page.locator('.character-figures > div').filter({ has: page.getByText(label, { exact: true }) });
export const slotRow = (page: Page, label: string) =>
  page.getByRole('row', { name: new RegExp(`^${label}`) }).getByRole('cell');
export const panel = (page: Page, name: string) =>
  page.locator('.panel').filter({ has: page.getByRole('heading', { name, exact: true }) });
export const number = (within: Pick<Page, 'getByRole'>, name: string) =>
  within.getByRole('spinbutton', { name, exact: true });

export async function pick(page: Page, spell: string) {
  await sheet(page).getByRole('searchbox').fill(spell);
  await sheet(page).getByText(spell, { exact: true }).first().click();
}

export const PRIEST = `Brother Ash CR 1
XP 400
Dwarf cleric 2
LN Medium humanoid (dwarf)
OFFENSE
Cleric Spells Prepared (CL 2nd; concentration +4)
1st—bless, command (DC 13)
STATISTICS
Str 12, Dex 10, Con 14, Int 10, Wis 15, Cha 8
`;
