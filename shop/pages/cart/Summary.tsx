import { Button, Heading, Notification, Text, useFormat } from 'cortado-ui';
import type { Cart } from 'cortado-ui/domain';
import { usePageState } from '../../layout/page-context.js';
import { fill } from '../../texts/translations.js';
import { useCartPage } from './cart-context.js';
import { CartForm, RemoveButton } from './CartForm.js';
import { summaryRows } from './summary-rows.js';
import { SummaryRoot } from './Summary.styles.js';

interface SummaryProps {
  cart: Cart;
  missingForFreeShipping: number | undefined;
  checkoutUrl: string | undefined;
}

function Handover({ cart: { affiliateNumber, deliveryInterval } }: { cart: Cart }) {
  const { texts } = useCartPage();
  const { weekdayAndDate } = useFormat();

  if (affiliateNumber) {
    return (
      <CartForm intent="deliver">
        <Text size="small">{texts.collected}</Text>
        <button data-part="cart-action" type="submit">
          {texts.deliverInstead}
        </button>
      </CartForm>
    );
  }

  return (
    deliveryInterval && (
      <Text size="small" muted>
        {fill(texts.deliveryDates, {
          start: weekdayAndDate(deliveryInterval.startDate),
          end: weekdayAndDate(deliveryInterval.endDate),
        })}
      </Text>
    )
  );
}

export function Summary({ cart, missingForFreeShipping, checkoutUrl }: SummaryProps) {
  const { backend } = usePageState();
  const { texts } = useCartPage();
  const { money } = useFormat();

  // Another backend may simply not have worked out the delivery yet, which is not "free".
  const rows = summaryRows(cart, texts).filter(
    ({ amount }) => amount !== 0 || backend === 'database',
  );

  return (
    <SummaryRoot data-cortado="cart-summary">
      <Heading level={2} size="panel">
        {texts.summary}
      </Heading>

      <dl>
        {rows.map(({ label, amount, zeroText, removal }, index) => (
          <div key={`${index} ${label}`}>
            <dt>
              {label}
              {removal && <RemoveButton {...removal}>{label}</RemoveButton>}
            </dt>
            <dd data-saving={amount < 0 || undefined}>
              {(amount === 0 && zeroText) || `${amount < 0 ? '−' : ''}${money(Math.abs(amount))}`}
            </dd>
          </div>
        ))}
        <div data-part="summary-total">
          <dt>
            {texts.total} <small>{texts.includesVat}</small>
          </dt>
          <dd data-cortado="cart-total">{money(cart.priceSummary.cartFinalSum)}</dd>
        </div>
      </dl>

      {missingForFreeShipping ? (
        <Text size="small">
          {fill(texts.missingForFreeShipping, { amount: money(missingForFreeShipping) })}
        </Text>
      ) : null}
      <Handover cart={cart} />

      {checkoutUrl ? (
        <Button data-cortado="checkout" size="L" fullWidth href={checkoutUrl}>
          {texts.checkout}
        </Button>
      ) : (
        <Notification state="info">{texts.noCheckout}</Notification>
      )}
    </SummaryRoot>
  );
}
