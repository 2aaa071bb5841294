import { Heading, Text } from 'cortado-ui';
import type { ReactNode } from 'react';
import { styled } from 'styled-components';

const AnswerRoot = styled.section`
  display: grid;
  gap: var(--cortado-space-8);
  padding-block: var(--cortado-space-24);
  border-block-start: 1px solid var(--cortado-color-hairline);
`;

/** One question of a help page, with its answer. */
export function Answer({ to, children }: { to: string; children: ReactNode }) {
  return (
    <AnswerRoot>
      <Heading level={2} size="panel">
        {to}
      </Heading>
      <Text muted>{children}</Text>
    </AnswerRoot>
  );
}
