const DAY = /^\d{4}-\d{2}-\d{2}$/;
const INSTANT = /^\d{4}-\d{2}-\d{2}T.+(Z|[+-]\d{2}:\d{2})$/;

export interface DateStyle {
  /** Of `D`, `DD`, `M`, `MM`, `YYYY` and `ddd`. */
  pattern: string;
  timeZone: string;
  /** Short names, from Sunday. */
  weekdays: readonly string[];
}

/** True for a real day (`2027-01-12`) or an instant with its offset. */
export function isValidDate(value: string): boolean {
  if (!(DAY.test(value) || INSTANT.test(value)) || Number.isNaN(Date.parse(value))) return false;

  // Date rolls 30 February over into March.
  const day = value.slice(0, 10);
  return new Date(day).toISOString().startsWith(day);
}

const zoneFormats = new Map<string, Intl.DateTimeFormat>();

/** The day (`2027-01-12`) on which an instant falls in a zone. A day stays itself. */
export function dayInZone(value: string, timeZone: string): string {
  if (DAY.test(value)) return value;

  const format =
    zoneFormats.get(timeZone) ??
    new Intl.DateTimeFormat('en-US', {
      timeZone,
      year: 'numeric',
      month: '2-digit',
      day: '2-digit',
    });
  zoneFormats.set(timeZone, format);

  const parts = format.formatToParts(new Date(value));
  return ['year', 'month', 'day']
    .map((type) => parts.find((part) => part.type === type)?.value)
    .join('-');
}

/** Writes a day or an instant. An invalid one gives an empty text. */
export function formatDate(value: string, { pattern, timeZone, weekdays }: DateStyle): string {
  if (!isValidDate(value)) return '';

  const day = dayInZone(value, timeZone);
  const date = new Date(day);
  const fields: Record<string, string | number | undefined> = {
    YYYY: day.slice(0, 4),
    MM: day.slice(5, 7),
    DD: day.slice(8),
    M: date.getUTCMonth() + 1,
    D: date.getUTCDate(),
    ddd: weekdays[date.getUTCDay()],
  };

  return pattern.replace(/YYYY|MM?|DD?|ddd/g, (field) => String(fields[field]));
}
