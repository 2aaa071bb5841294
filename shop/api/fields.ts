import * as v from 'valibot';

// Each message completes a sentence that starts with the field's name, and never repeats the
// value, which may be a password.

export const PASSWORD_LENGTH = { min: 8, max: 200 };
export const NAME_LENGTH = 100;
export const GREETING_LENGTH = 500;

export const object = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.pipe(
    v.unknown(),
    v.check((input) => !Array.isArray(input), 'must be an object'),
    v.object(entries, 'must be an object'),
  );

export const text = (maxLength: number) =>
  v.pipe(
    v.string('must be text'),
    v.maxLength(maxLength, `must have at most ${maxLength} characters`),
    v.excludes('\0', 'must be text'),
  );

export const filledText = (maxLength: number) =>
  v.pipe(text(maxLength), v.trim(), v.nonEmpty('must not be empty'));

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER) {
  const range = max === Number.MAX_SAFE_INTEGER ? `from ${min}` : `from ${min} to ${max}`;
  const message = `must be a whole number ${range}`;

  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export const queryNumber = (min: number, max: number) =>
  v.optional(v.pipe(v.string(), v.transform(Number), wholeNumber(min, max)));

export const oneOf = <const Options extends readonly string[]>(options: Options) =>
  v.picklist(options, `must be one of ${options.join(', ')}`);

export const list = <Item extends v.GenericSchema>(item: Item, maxLength: number) =>
  v.pipe(
    v.array(item, 'must be a list'),
    v.maxLength(maxLength, `must have at most ${maxLength} entries`),
  );

export const flag = v.boolean('must be true or false');

/** Numeric ids may come as numbers. */
export const id = v.union(
  [v.pipe(text(255), v.nonEmpty('must not be empty')), v.pipe(wholeNumber(0), v.transform(String))],
  'must be an id',
);

// The browser's own rule, so that a form and the API agree.
export const email = v.pipe(
  text(254),
  v.trim(),
  v.toLowerCase(),
  v.rfcEmail('must be an e-mail address'),
);

export const personName = filledText(NAME_LENGTH);

const newPassword = v.pipe(
  text(PASSWORD_LENGTH.max),
  v.minLength(PASSWORD_LENGTH.min, `must have at least ${PASSWORD_LENGTH.min} characters`),
);

export const credentials = object({ email, password: text(PASSWORD_LENGTH.max) });

export const giftData = object({
  emailAddress: v.optional(v.union([v.literal(''), email], 'must be an e-mail address'), ''),
  greetingText: v.optional(text(GREETING_LENGTH), ''),
});

export const registration = object({ email, name: personName, password: newPassword });

export const wrongFields = (issues: v.BaseIssue<unknown>[]) =>
  new Set(issues.flatMap((issue) => v.getDotPath(issue) ?? []));
