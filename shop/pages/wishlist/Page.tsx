import {
  Availability,
  Button,
  DataSheetLink,
  EnergyLabel,
  Heading,
  media,
  Price,
  PriceFootnotes,
  Text,
  VatNote,
} from 'cortado-ui';
import { AddToCartNotice, usePageMessages } from 'cortado-ui/product-page';
import { styled } from 'styled-components';
import type { SavedList } from '../../accounts/saved-articles.js';
import { usePaths } from '../../layout/page-context.js';
import { PageMain } from '../../layout/PageMain.js';
import { Stack } from '../../layout/Stack.js';
import type { PageProps } from '../../server/page.js';
import { describeVariant } from '../cart/describe-variant.js';
import { Line } from '../cart/Line.js';
import { quietAction } from '../cart/quiet-action.js';
import type { Entry, route } from './route.js';

const Lines = styled.ul`
  margin: 0;
  padding: 0;
  list-style: none;

  /* A rule above each entry leaves no half rule under an odd one. */
  > [data-cortado='cart-line'] {
    border-block-start: 1px solid var(--cortado-color-hairline);
    border-block-end: 0;

    [data-part='line-actions'] {
      grid-column: 2;
    }
  }

  ${quietAction}

  @media ${media.above('xl')} {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: var(--cortado-layout-gutter);
  }
`;

interface SavedLinesProps {
  list: SavedList;
  entries: Entry[];
  removeLabel: string;
}

function SavedLines({ list, entries, removeLabel }: SavedLinesProps) {
  const { buyBox } = usePageMessages();

  return (
    <Lines data-cortado={list}>
      {entries.map(({ line, url, price, isSubscription, footnotes, canBuy, formKey }) => (
        <Line
          key={line.tcm}
          title={line.productTitle}
          eyebrow={line.brand}
          href={url}
          imageUrl={line.imageUrl}
          sum={undefined}
          actions={
            <form method="post" data-part="line-form">
              <input type="hidden" name="tcm" value={line.tcm} />
              <input type="hidden" name="key" value={formKey} />
              {canBuy && (
                <Button type="submit" size="S" variant="secondary">
                  {buyBox.addToCart}
                  <span data-part="visually-hidden">: {line.title}</span>
                </Button>
              )}
              <button type="submit" data-part="cart-action" name="remove-from" value={list}>
                {removeLabel}
                <span data-part="visually-hidden">: {line.title}</span>
              </button>
            </form>
          }
        >
          {describeVariant(line) && (
            <Text size="small" muted>
              {describeVariant(line)}
            </Text>
          )}
          <Price {...price} size="M" isSubscription={isSubscription} />
          <div data-part="line-legal">
            {line.energyEfficiencyInfos?.map((info, position) => (
              <EnergyLabel key={position} {...info} />
            ))}
            {line.productDataSheet && <DataSheetLink url={line.productDataSheet.url} />}
          </div>
          {line.availability && <Availability status={line.availability} />}
          {/* With each entry, since two products may use one mark for different texts. */}
          {price && <PriceFootnotes footnotes={footnotes} />}
        </Line>
      ))}
    </Lines>
  );
}

export function Page({
  data: { wishlist, backInStock },
  texts,
  feedback,
}: PageProps<typeof route>) {
  const paths = usePaths();
  const { productPage } = usePageMessages();

  return (
    <PageMain title={texts.title} lead={wishlist.length > 0 ? undefined : texts.empty}>
      <Stack>
        {feedback && <AddToCartNotice result={feedback} />}
        <h2 data-part="visually-hidden">{texts.saved}</h2>
        {wishlist.length > 0 ? (
          <SavedLines list="wishlist" entries={wishlist} removeLabel={texts.remove} />
        ) : (
          <div>
            <Button href={paths.home}>{productPage.toShop}</Button>
          </div>
        )}

        {backInStock.length > 0 && (
          <>
            <div>
              <Heading level={2} size="panel">
                {texts.notices}
              </Heading>
              <Text muted>{texts.noticesHint}</Text>
            </div>
            <SavedLines list="back-in-stock" entries={backInStock} removeLabel={texts.remove} />
          </>
        )}
        {wishlist.length + backInStock.length > 0 && (
          <VatNote deliveryCostsUrl={paths.deliveryCosts} />
        )}
      </Stack>
    </PageMain>
  );
}
