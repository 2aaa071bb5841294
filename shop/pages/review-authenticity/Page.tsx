import { Answer } from '../../layout/Answer.js';
import { usePageState } from '../../layout/page-context.js';
import { PageMain } from '../../layout/PageMain.js';
import type { PageProps } from '../../server/page.js';
import type { route } from './route.js';

export function Page({ texts }: PageProps<typeof route>) {
  const { isSample } = usePageState();

  return (
    <PageMain title={texts.title} lead={texts.lead} width="text">
      <Answer to={texts.verifiedQuestion}>
        {texts.verifiedAnswer} {isSample && texts.samples}
      </Answer>
      <Answer to={texts.averageQuestion}>{texts.averageAnswer}</Answer>
      <Answer to={texts.recommendationQuestion}>{texts.recommendationAnswer}</Answer>
      <Answer to={texts.orderQuestion}>{texts.orderAnswer}</Answer>
    </PageMain>
  );
}
