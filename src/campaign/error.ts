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

/** A journal that holds only its end is asked about what came before. Its store reads further back, and tries again. */
export class NeedsEarlier extends Error {}

/** A detail comes from a stranger's file, so only its plain characters reach a message. */
function plain(detail?: string): { detail?: string } {
  return detail ? { detail: detail.slice(0, 80).replace(/[^\w.-]/g, '?') } : {};
}

export function damaged(line: number, damage: Damage, detail?: string): CampaignError {
  return new CampaignError({ code: 'damaged', line, damage, ...plain(detail) });
}

export function newer(detail?: string): CampaignError {
  return new CampaignError({ code: 'newer-entry', ...plain(detail) });
}

/** The value, or the fault of those codes that stands in its way. */
export function attempt<Value>(work: () => Value, ...codes: Fault['code'][]): Value | CampaignError {
  try {
    return work();
  } catch (error) {
    if (error instanceof CampaignError && (codes.length === 0 || codes.includes(error.fault.code))) return error;
    throw error;
  }
}
