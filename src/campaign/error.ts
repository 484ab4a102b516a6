import type { Damage, Fault } from '../text/campaign/fault.ts';
import { faultText } from '../text/campaign/index.ts';

/** A campaign cannot be read or changed. Its message is in English; `faultText` gives it in either language. */
export class CampaignError extends Error {
  override readonly name = 'CampaignError';
  readonly fault: Fault;

  constructor(fault: Fault, options?: ErrorOptions) {
    super(faultText(fault, 'en'), options);
    this.fault = fault;
  }
}

/** The detail comes from a stranger's file, so only its plain characters reach a message. */
export function damaged(line: number, damage: Damage, detail?: string): CampaignError {
  const plain = detail?.slice(0, 80).replace(/[^\w.-]/g, '?');
  return new CampaignError({ code: 'damaged', line, damage, ...(plain && { detail: plain }) });
}
