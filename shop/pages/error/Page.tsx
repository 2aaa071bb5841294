import { Button } from 'cortado-ui';
import { PageMain } from '../../layout/PageMain.js';
import type { PageProps } from '../../server/page.js';
import type { route } from './route.js';

export function Page({ data, texts }: PageProps<typeof route>) {
  return (
    <PageMain title={texts.title} lead={texts.lead} width="text">
      <Button href={data.retryUrl}>{texts.retry}</Button>
    </PageMain>
  );
}
