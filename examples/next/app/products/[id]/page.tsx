import { productMetadata } from 'cortado-ui/domain';
import { loadProductPage, ProductPage } from 'cortado-ui/product-page';
import { DE } from 'cortado-ui/sites';
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache } from 'react';
import { adapter } from '../../adapter';
import { ORIGIN, productPath } from '../../address';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string>>;
}

const load = cache(async (id: string) => (await loadProductPage(adapter, id)) ?? notFound());

async function pageFor({ params, searchParams }: Props) {
  const data = await load((await params).id);
  const query = new URLSearchParams(await searchParams);

  return { data, url: `${ORIGIN}${productPath(data.product)}?${query}` };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { data, url } = await pageFor(props);
  const { title, description, robots, canonical, openGraph, twitterCard } = productMetadata(
    data.product,
    { site: DE, language: 'en', url },
  );

  return {
    title,
    description,
    robots,
    alternates: { canonical },
    openGraph: { title, description, url: canonical, images: openGraph['og:image'] },
    twitter: { card: twitterCard },
  };
}

export default async function Product(props: Props) {
  const { data, url } = await pageFor(props);

  // Next writes the head itself. The structured data is in the body, and stays the page's.
  return <ProductPage productId={data.product.id} url={url} initialData={data} metadata={false} />;
}
