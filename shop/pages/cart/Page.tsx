import { Button, Link, useFormat } from 'cortado-ui';
import type { Cart } from 'cortado-ui/domain';
import { usePaths } from '../../layout/page-context.js';
import { PageMain } from '../../layout/PageMain.js';
import type { PageProps } from '../../server/page.js';
import { fill } from '../../texts/translations.js';
import { ArticleLine } from './ArticleLine.js';
import { CartContext } from './cart-context.js';
import { hasBuyableLines, hasLines } from './cart-lines.js';
import { CartRoot } from './Cart.styles.js';
import { Problem } from './Problem.js';
import { REDEMPTION_INTENTS, Redemptions } from './Redemptions.js';
import type { CartFeedback, route } from './route.js';
import { SubscriptionLine } from './SubscriptionLine.js';
import { Summary } from './Summary.js';
import { useLiveCart } from './use-live-cart.js';

function Lines({ cart }: { cart: Cart }) {
  return (
    <ul data-part="cart-lines">
      {cart.articles.map((article) => (
        <ArticleLine key={article.uuid} article={article} />
      ))}
      {cart.giftCards.map((article) => (
        <ArticleLine key={article.uuid} article={article} isGiftCard />
      ))}
      {cart.subscriptions.map((subscription) => (
        <SubscriptionLine
          key={subscription.subscriptionConfigurationId}
          subscription={subscription}
        />
      ))}
      {cart.freeArticles.map((article) => (
        <ArticleLine key={article.uuid} article={article} state="free" />
      ))}
      {cart.defectiveArticles.map((article) => (
        <ArticleLine key={article.uuid} article={article} state="defective" />
      ))}
      {cart.defectiveGiftCards.map((article) => (
        <ArticleLine key={article.uuid} article={article} state="defective" isGiftCard />
      ))}
      {cart.defectiveSubscriptions.map((subscription) => (
        <SubscriptionLine
          key={subscription.subscriptionConfigurationId}
          subscription={subscription}
          isDefective
        />
      ))}
    </ul>
  );
}

/** Whether the form that was refused is on the page, and so shows the refusal itself. */
function hasOwnPlace({ tcm, intent }: CartFeedback, cart: Cart, hasRedemptions: boolean): boolean {
  const lines = [
    ...cart.articles,
    ...cart.giftCards,
    ...cart.defectiveArticles,
    ...cart.defectiveGiftCards,
  ];

  return (
    lines.some((line) => line.tcm === tcm) ||
    (hasRedemptions && REDEMPTION_INTENTS.some((redemption) => redemption === intent))
  );
}

export function Page(loaded: PageProps<typeof route>) {
  const { data, texts, feedback, isChanged, send, rootRef } = useLiveCart(loaded);
  const { cart, beans, missingForFreeShipping, checkoutUrl, samples } = data;
  const { money } = useFormat();
  const { home } = usePaths();

  return (
    <CartContext value={{ texts, feedback, send }}>
      <PageMain title={texts.title} lead={hasLines(cart) ? undefined : texts.empty}>
        <CartRoot ref={rootRef} tabIndex={-1} data-cortado="cart">
          <div data-part="cart-column">
            {feedback && !hasOwnPlace(feedback, cart, beans !== undefined) && (
              <Problem problem={feedback.problem} />
            )}
            {hasLines(cart) ? (
              <>
                <h2 data-part="visually-hidden">{texts.articles}</h2>
                <Lines cart={cart} />
                <Link href={home}>{texts.continueShopping}</Link>
              </>
            ) : (
              <Button href={home}>{texts.continueShopping}</Button>
            )}
          </div>

          {hasBuyableLines(cart) && (
            <div data-part="cart-column">
              <Summary {...{ cart, missingForFreeShipping, checkoutUrl }} />
              {beans && <Redemptions cart={cart} beans={beans} samples={samples} />}
            </div>
          )}
        </CartRoot>
        <p role="status" data-part="visually-hidden">
          {isChanged && fill(texts.updated, { amount: money(cart.priceSummary.cartFinalSum) })}
        </p>
      </PageMain>
    </CartContext>
  );
}
