import { Button, ExpansionPanel, TextField, useFormat } from 'cortado-ui';
import type { Cart, LoyaltyBeanData } from 'cortado-ui/domain';
import type { ReactNode } from 'react';
import { refusedField } from '../../layout/refused-field.js';
import { fill } from '../../texts/translations.js';
import { useCartPage } from './cart-context.js';
import { CartForm } from './CartForm.js';
import type { SampleCodes } from './route.js';

export const REDEMPTION_INTENTS = ['voucher', 'gift-card', 'beans'] as const;

type RedemptionIntent = (typeof REDEMPTION_INTENTS)[number];

interface RedemptionProps {
  intent: RedemptionIntent;
  title: string;
  /** Draws the fields, given the props that show a refusal on the first of them. */
  children: (refused: ReturnType<typeof refusedField> & { defaultValue?: string }) => ReactNode;
}

function Redemption({ intent, title, children }: RedemptionProps) {
  const { texts, feedback } = useCartPage();
  const refusal = feedback?.intent === intent ? feedback : undefined;
  const error = typeof refusal?.problem === 'string' ? refusal.problem : undefined;

  return (
    <ExpansionPanel title={title} headingLevel={2} defaultOpen={refusal !== undefined}>
      <CartForm data-part="cart-redemption" intent={intent}>
        {children({ ...refusedField(error), defaultValue: refusal?.typed })}
        <Button type="submit" variant="secondary">
          {texts.redeem}
        </Button>
      </CartForm>
    </ExpansionPanel>
  );
}

interface RedemptionsProps {
  cart: Cart;
  beans: LoyaltyBeanData;
  samples: SampleCodes | undefined;
}

/** The forms for a voucher, a gift card and loyalty beans. */
export function Redemptions({ cart, beans, samples }: RedemptionsProps) {
  const { texts } = useCartPage();
  const { money, number } = useFormat();
  const sampleHint = (code?: string) => code && fill(texts.sample, { code });

  const beansHint = fill(texts.beansHint, {
    owned: number(beans.ownedByUser),
    step: beans.increment,
    amount: money(beans.increment * beans.valueOfALoyaltyBean),
  });

  return (
    <div>
      <Redemption intent="voucher" title={texts.voucher}>
        {(refused) => (
          <TextField
            label={texts.voucherCode}
            hint={sampleHint(samples?.voucher)}
            name="code"
            required
            maxLength={64}
            autoComplete="off"
            {...refused}
          />
        )}
      </Redemption>

      {cart.cartConfig.isGiftCardRedemptionAllowed && (
        <Redemption intent="gift-card" title={texts.giftCard}>
          {(refused) => (
            <>
              <TextField
                label={texts.cardNumber}
                hint={sampleHint(samples?.cardNumber)}
                name="cardNumber"
                inputMode="numeric"
                required
                maxLength={40}
                autoComplete="off"
                {...refused}
              />
              <TextField
                label={texts.pin}
                hint={sampleHint(samples?.pin)}
                name="pin"
                inputMode="numeric"
                required
                maxLength={16}
                autoComplete="off"
              />
            </>
          )}
        </Redemption>
      )}

      {beans.possibleForUser && (
        <Redemption intent="beans" title={texts.beans}>
          {(refused) => (
            <TextField
              label={texts.beansAmount}
              hint={beansHint}
              name="amount"
              type="number"
              required
              min={beans.minimum}
              max={beans.maximum}
              step={beans.increment}
              {...refused}
            />
          )}
        </Redemption>
      )}
    </div>
  );
}
