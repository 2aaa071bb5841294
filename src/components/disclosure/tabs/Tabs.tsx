'use client';

import { useId, type ComponentProps, type ReactNode } from 'react';
import { useControllableValue } from '../../shared/use-controllable-value.js';
import { TabBar } from './TabBar.js';
import { TabsRoot } from './Tabs.styles.js';

const MAX_WRAPPING_TABS = 3;

export interface Tab<Value extends string = string> {
  value: Value;
  label: string;
  content: ReactNode;
  disabled?: boolean;
}

export interface TabsProps<Value extends string = string> extends Omit<
  ComponentProps<'div'>,
  'children'
> {
  /** Names the row of tabs for screen readers. */
  label: string;
  /** Up to three wrap when they do not fit; more scroll. */
  tabs: readonly Tab<Value>[];
  /** The active tab, when you hold it. */
  value?: Value;
  /** The tab that is active at first. Defaults to the first enabled one. */
  defaultValue?: Value;
  /** Called with the newly chosen tab's value. */
  onValueChange?: (value: Value) => void;
}

/** Views of the same subject, one at a time. All panels stay mounted and keep their state. */
export function Tabs<Value extends string = string>({
  label,
  tabs,
  value,
  defaultValue,
  onValueChange,
  ...rest
}: TabsProps<Value>) {
  const id = useId();
  const [chosen, choose] = useControllableValue<Value | undefined>(
    value,
    defaultValue,
    (next) => next !== undefined && onValueChange?.(next),
  );
  const enabled = tabs.filter((tab) => !tab.disabled);
  const active = enabled.find((tab) => tab.value === chosen) ?? enabled[0];

  return (
    <TabsRoot data-cortado="tabs" {...rest}>
      <TabBar label={label} wraps={tabs.length <= MAX_WRAPPING_TABS} activeValue={active?.value}>
        {tabs.map((tab, index) => (
          <button
            key={tab.value}
            type="button"
            role="tab"
            id={`${id}tab${index}`}
            aria-controls={`${id}panel${index}`}
            aria-selected={tab === active}
            tabIndex={tab === active ? 0 : -1}
            disabled={tab.disabled}
            onClick={() => tab !== active && choose(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </TabBar>
      {tabs.map((tab, index) => (
        <div
          key={tab.value}
          role="tabpanel"
          id={`${id}panel${index}`}
          data-part="tabs-panel"
          data-label={tab.disabled ? undefined : tab.label}
          aria-labelledby={`${id}tab${index}`}
          tabIndex={0}
          hidden={tab !== active}
        >
          {tab.content}
        </div>
      ))}
    </TabsRoot>
  );
}
