type PluralForms = Partial<Record<Intl.LDMLPluralRule, string>> & { other: string };

/** Gives a function that picks the form of a word for a count, by a language's plural rules. */
export function pluralIn(languageCode: string) {
  const rules = new Intl.PluralRules(languageCode);

  return (count: number, forms: PluralForms) => forms[rules.select(count)] ?? forms.other;
}
