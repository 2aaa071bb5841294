import { DataTable } from '../../layout/DataTable.js';
import { PageMain } from '../../layout/PageMain.js';
import type { PageProps } from '../../server/page.js';
import type { route } from './route.js';

const BED_LINEN = [
  ['135 × 200 cm', '90–100 cm', '≤ 180 cm'],
  ['155 × 220 cm', '100–140 cm', '≤ 200 cm'],
  ['200 × 200 cm', '140–160 cm', '≤ 180 cm'],
  ['240 × 220 cm', '160–200 cm', '≤ 200 cm'],
];

const CLOTHING = [
  ['S', '84–91 cm', '68–77 cm'],
  ['M', '92–99 cm', '78–87 cm'],
  ['L', '100–107 cm', '88–97 cm'],
  ['XL', '108–116 cm', '98–108 cm'],
];

export function Page({ texts }: PageProps<typeof route>) {
  return (
    <PageMain title={texts.title} lead={texts.lead} width="text">
      <DataTable
        caption={texts.bedLinen}
        columns={[texts.duvet, texts.bedWidth, texts.bodyHeight]}
        rows={BED_LINEN}
      />
      <DataTable
        caption={texts.clothing}
        columns={[texts.size, texts.chest, texts.waist]}
        rows={CLOTHING}
      />
    </PageMain>
  );
}
