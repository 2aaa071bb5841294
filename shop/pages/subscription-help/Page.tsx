import { Button } from 'cortado-ui';
import { usePageMessages } from 'cortado-ui/product-page';
import { Answer } from '../../layout/Answer.js';
import { usePaths } from '../../layout/page-context.js';
import { PageMain } from '../../layout/PageMain.js';
import type { PageProps } from '../../server/page.js';
import type { route } from './route.js';

export function Page({ texts }: PageProps<typeof route>) {
  const { buyBox } = usePageMessages();
  const paths = usePaths();

  return (
    <PageMain title={texts.title} lead={texts.lead} width="text">
      <Answer to={texts.startQuestion}>{texts.startAnswer}</Answer>
      <Answer to={texts.priceQuestion}>{texts.priceAnswer}</Answer>
      <Answer to={texts.machineQuestion}>{texts.machineAnswer}</Answer>
      <Answer to={texts.changeQuestion}>{texts.changeAnswer}</Answer>
      <Button href={paths.coffeeConfigurator}>{buyBox.subscribe}</Button>
    </PageMain>
  );
}
