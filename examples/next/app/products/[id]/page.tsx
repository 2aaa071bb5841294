import { loadProductPage, ProductPage } from 'cortado-ui/product-page';
import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { cache } from 'react';
import { adapter } from '../../adapter';

interface Props {
  params: Promise<{ id: string }>;
  searchParams: Promise<Record<string, string>>;
}

const load = cache(async (id: string) => (await loadProductPage(adapter, id)) ?? notFound());

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { product } = await load((await params).id);

  return { title: product.title, description: product.subtitle };
}

export default async function Product({ params, searchParams }: Props) {
  const { id } = await params;

  return (
    <ProductPage
      productId={id}
      url={`/products/${id}?${new URLSearchParams(await searchParams)}`}
      initialData={await load(id)}
      // Next writes the head itself.
      sections={{ metadata: null }}
    />
  );
}
