import { dayInZone, formatDate } from 'cortado-ui/domain';
import { german } from 'cortado-ui/sites';
import { expect, it } from 'vitest';

const write = (value, timeZone = 'Europe/Berlin') =>
  formatDate(value, { pattern: 'ddd DD.MM.YYYY D/M', timeZone, weekdays: german.weekdays });

it.each(['Pacific/Honolulu', 'Europe/Berlin', 'Pacific/Kiritimati'])(
  'keeps a day without a time the same day in %s',
  (timeZone) => {
    expect(write('2027-01-05', timeZone)).toBe('Di. 05.01.2027 5/1');
  },
);

it.each([
  ['2026-12-31T22:30:00Z', 'Europe/Berlin', '2026-12-31'],
  ['2026-12-31T22:30:00Z', 'Europe/Istanbul', '2027-01-01'],
  ['2027-06-30T22:30:00Z', 'Europe/Berlin', '2027-07-01'],
  ['2027-01-12T00:30:00+03:00', 'Europe/Berlin', '2027-01-11'],
])('puts %s in %s on %s', (instant, timeZone, day) => {
  expect(dayInZone(instant, timeZone)).toBe(day);
  expect(write(instant, timeZone)).toBe(write(day));
});

it.each(['', 'soon', '12.01.2027', '2027-02-30', '2027-13-01', '2027-01-12T10:00:00'])(
  'writes nothing for "%s"',
  (value) => {
    expect(write(value)).toBe('');
  },
);
