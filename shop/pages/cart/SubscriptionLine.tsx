import { Notification, Text, useFormat } from 'cortado-ui';
import { withQuery, type CartSubscription } from 'cortado-ui/domain';
import { usePageMessages } from 'cortado-ui/product-page';
import { usePaths } from '../../layout/page-context.js';
import { fill } from '../../texts/translations.js';
import { useCartPage } from './cart-context.js';
import { RemoveButton } from './CartForm.js';
import { describeVariant } from './describe-variant.js';
import { Line } from './Line.js';

const INTERVAL_UNITS = { DAY: 'day', WEEK: 'week', MONTH: 'month' } as const;

interface SubscriptionLineProps {
  subscription: CartSubscription;
  isDefective?: boolean;
}

export function SubscriptionLine({ subscription, isDefective = false }: SubscriptionLineProps) {
  const { subscriptionConfigurationId: subscriptionId, subscriptionType: type } = subscription;
  const { recurringPrice, nonRecurringPrice, minimumNumberOfDeliveries } = subscription;
  const { intervalUnit, intervalDuration } = subscription.recurringIntervalDuration;
  const { texts } = useCartPage();
  const words = usePageMessages().subscription;
  const { money } = useFormat();
  const paths = usePaths();

  const articles = [...subscription.nonRecurringArticles, ...subscription.recurringArticles];
  const configurator = type === 'MACHINE' ? paths.machineConfigurator : paths.coffeeConfigurator;
  const email = subscription.giftSubscriptionInformation?.email;
  const terms = [
    words[INTERVAL_UNITS[intervalUnit]](intervalDuration),
    fill(texts.perDelivery, { amount: money(recurringPrice) }),
    nonRecurringPrice > 0 && fill(texts.once, { amount: money(nonRecurringPrice) }),
  ];

  return (
    <Line
      title={texts[type]}
      imageUrl={articles[0]?.imageUrl}
      sum={isDefective ? undefined : money(recurringPrice + nonRecurringPrice)}
      actions={
        <>
          {!isDefective && (
            <a
              data-part="cart-action"
              href={withQuery(configurator, { subscription_id: subscriptionId })}
            >
              {texts.edit}
              <span data-part="visually-hidden">: {texts[type]}</span>
            </a>
          )}
          <RemoveButton intent="remove-subscription" fields={{ subscriptionId }}>
            {texts[type]}
          </RemoveButton>
        </>
      }
    >
      {articles.map((article) => (
        <Text key={article.tcm} size="small" muted>
          {article.quantity.quantity} ×{' '}
          {[article.productTitle, describeVariant(article)].filter(Boolean).join(' · ')}
        </Text>
      ))}
      {isDefective ? (
        <Notification state="warning">{texts.unavailable}</Notification>
      ) : (
        <Text size="small">{terms.filter(Boolean).join(' · ')}</Text>
      )}
      {minimumNumberOfDeliveries > 1 && (
        <Text size="small" muted>
          {words.minimumDeliveries(minimumNumberOfDeliveries)}
        </Text>
      )}
      {email && <Text size="small">{fill(texts.giftFor, { email })}</Text>}
    </Line>
  );
}
