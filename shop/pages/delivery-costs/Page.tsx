import { useFormat, useSite } from 'cortado-ui';
import { shopTerms } from '../../cart/shop-terms.js';
import { DataTable } from '../../layout/DataTable.js';
import { PageMain } from '../../layout/PageMain.js';
import type { PageProps } from '../../server/page.js';
import { fill } from '../../texts/translations.js';
import type { route } from './route.js';

export function Page({ texts }: PageProps<typeof route>) {
  const { currency, rules } = useSite();
  const { money } = useFormat();
  const terms = shopTerms(currency);

  const rows = [
    [texts.parcel, money(terms.shippingCosts)],
    [fill(texts.parcelFrom, { amount: money(terms.freeShippingFrom) }), texts.free],
    ...(rules.hasCrossChannel ? [[texts.collection, texts.free]] : []),
    [texts.shipper, money(terms.shipperSurcharge)],
    [texts.paymentOnDelivery, money(terms.paymentOnDeliveryCosts)],
  ];

  return (
    <PageMain title={texts.title} lead={texts.lead} width="text">
      <DataTable columns={[texts.service, texts.cost]} rows={rows} />
    </PageMain>
  );
}
