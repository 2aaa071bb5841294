import { Button } from 'cortado-ui';
import { usePaths } from '../../layout/page-context.js';
import { PageMain } from '../../layout/PageMain.js';
import type { PageProps } from '../../server/page.js';
import type { route } from './route.js';

export function Page({ texts }: PageProps<typeof route>) {
  const paths = usePaths();

  return (
    <PageMain title={texts.title} lead={texts.lead} width="text">
      <Button href={paths.home}>{texts.action}</Button>
    </PageMain>
  );
}
