import { Button, Notification, Select, Text, TextField, useFormat } from 'cortado-ui';
import { refusedField } from '../../layout/refused-field.js';
import { Stack } from '../../layout/Stack.js';
import type { PageProps } from '../../server/page.js';
import { fill } from '../../texts/translations.js';
import { closeFinder } from './frame-messages.js';
import type { route } from './route.js';
import { addressLine } from './StoreList.js';

/** The shopper's reservation of the article, or the form to make one. */
export function Reservation({ data, texts, feedback }: PageProps<typeof route>) {
  const { stores, shopper, contact, reservedHours } = data;
  const { date } = useFormat();
  const entered = feedback?.entered;
  const chosen = stores.find(({ id }) => id === entered?.storeId) ?? stores[0];
  const first = chosen?.canReserve ? chosen : stores.find(({ canReserve }) => canReserve);

  if (chosen?.reservation) {
    const { code, expiresAt } = chosen.reservation;
    const store = `${chosen.name}, ${addressLine(chosen)}`;

    return (
      <Stack as="form" method="post" data-cortado="reservation">
        <Notification state="success" title={texts.reserved}>
          {fill(texts.reservedUntil, { store, date: date(expiresAt), code })}
        </Notification>
        <input type="hidden" name="code" value={code} />
        <Button onClick={closeFinder}>{texts.done}</Button>
        <Button type="submit" name="intent" value="cancel" variant="secondary">
          {texts.cancel}
        </Button>
      </Stack>
    );
  }

  if (!first) return <Text muted>{texts.none}</Text>;

  return (
    <Stack as="form" method="post" data-cortado="reservation-form">
      <Select
        name="store"
        label={texts.affiliate}
        hint={fill(texts.reserveHint, { hours: reservedHours })}
        defaultValue={first.id}
        options={stores.map((store) => ({
          value: store.id,
          label: `${store.name} · ${store.canReserve ? store.address.street : texts.outOfStock}`,
          disabled: !store.canReserve,
        }))}
      />
      <TextField
        name="name"
        autoComplete="name"
        required
        label={contact.name}
        defaultValue={entered?.name ?? shopper.name}
        {...refusedField(feedback?.wrongFields?.includes('name') ? contact.nameMissing : undefined)}
      />
      <TextField
        type="email"
        name="email"
        autoComplete="email"
        required
        label={contact.email}
        defaultValue={entered?.email ?? shopper.email}
        {...refusedField(
          feedback?.wrongFields?.includes('email') ? contact.emailInvalid : undefined,
        )}
      />
      <Button type="submit">{texts.reserve}</Button>
    </Stack>
  );
}
