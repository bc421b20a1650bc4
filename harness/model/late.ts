/** The settings for late work. */
import { z } from 'zod';
import { endOf, instantOf, instantText, offsetOf, readMoment, readSpan } from '../base/time.ts';

const SHARE = 'expected a percentage up to 100%, such as 10%';

const share = z.preprocess(
  (given) =>
    typeof given === 'string' && /^\d+(\.\d+)? ?%$/.test(given) ? Number.parseFloat(given) / 100 : given,
  z.number(SHARE).min(0, SHARE).max(1, SHARE),
);

/** Stored with its offset, so that it means the same on another machine. */
const deadline = z.string().transform((text, context) => {
  const moment = readMoment(text);
  if (moment) return instantText(instantOf(endOf(moment)), offsetOf(endOf(moment)));
  context.addIssue('expected a date and a time, such as 2026-10-14 23:59 or 2026-10-14 23:59 +02:00');
  return z.NEVER;
});

const SPAN = 'expected a span of time with its unit, such as 15 minutes';

export const lateSchema = z.strictObject({
  deadline: deadline.optional(),
  /** Work that comes so long after the deadline is still on time. */
  grace: z
    .string(SPAN)
    .refine((text) => readSpan(text) !== undefined, SPAN)
    .optional(),
  /** The share of full marks that each day costs, as soon as it has begun. */
  perDay: share.optional(),
  /** The most that lateness costs. */
  cap: share.optional(),
});

export type LatePolicy = z.infer<typeof lateSchema>;
