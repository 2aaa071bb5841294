import { Button, createTheme, media, Notification, Text, Theme, type Palette } from 'cortado-ui';
import { useMemo, useState } from 'react';
import { styled } from 'styled-components';
import { PurchaseSample } from './PurchaseSample.js';
import { Part } from './Sheet.js';

const ROLES = ['accent', 'surface', 'text', 'sale'] as const;
const START: Partial<Palette> = { accent: '#0b5c5c', surface: '#f4f8f6' };

const Workbench = styled.div`
  display: grid;
  grid-template-columns: 220px minmax(0, 1fr);
  align-items: start;
  gap: var(--cortado-space-32);

  @media ${media.upTo('m')} {
    grid-template-columns: minmax(0, 1fr);
  }

  form {
    display: grid;
    gap: var(--cortado-space-16);
  }

  label {
    display: flex;
    align-items: center;
    gap: var(--cortado-space-12);
    font-weight: 600;
  }

  input[type='color'] {
    width: var(--cortado-control-m);
    height: var(--cortado-control-m);
    padding: var(--cortado-space-4);
    border: 1px solid var(--cortado-color-border);
    border-radius: var(--cortado-radius-field);
    background: none;
  }

  > [data-cortado='theme'] {
    padding: var(--cortado-space-32);
    border: 1px solid var(--cortado-color-hairline);
    border-radius: var(--cortado-radius-dialog);
  }
`;

const Snippet = styled.pre`
  margin: 0;
  padding: var(--cortado-space-20);
  border-radius: var(--cortado-radius-field);
  background: var(--cortado-color-stage);
  font: var(--cortado-type-small);
  white-space: pre-wrap;
`;

/** A colour input takes only the six-digit form. */
const sixDigits = (hex: string) => (hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex);

export function ThemeBuilder() {
  const [chosen, setChosen] = useState(START);
  const theme = useMemo(() => createTheme(chosen), [chosen]);
  const options = Object.entries(chosen).map(([role, color]) => `${role}: '${color}'`);

  return (
    <>
      <Workbench>
        <form aria-label="Brand colours">
          {ROLES.map((role) => (
            <label key={role}>
              <input
                type="color"
                value={sixDigits(theme.colors[role])}
                onChange={({ target }) => setChosen({ ...chosen, [role]: target.value })}
              />
              {role}
              <Text as="span" size="small" muted>
                {chosen[role] ?? 'derived'}
              </Text>
            </label>
          ))}
          <Button variant="secondary" size="S" onClick={() => setChosen(START)}>
            Start again
          </Button>
        </form>
        <Theme theme={theme}>
          <PurchaseSample />
        </Theme>
      </Workbench>
      <Part title="Contrast">
        {theme.contrastIssues.length === 0 && (
          <Notification state="success">Every pair meets WCAG 2.2 AA.</Notification>
        )}
        {theme.contrastIssues.map(({ foreground, background, ratio, required }) => (
          <Notification key={foreground + background} state="warning">
            {`${foreground} on ${background} is ${ratio}:1 and needs ${required}:1.`}
          </Notification>
        ))}
      </Part>
      <Part title="Code">
        <Snippet>{`export const brand = createTheme({ ${options.join(', ')} });`}</Snippet>
      </Part>
    </>
  );
}
