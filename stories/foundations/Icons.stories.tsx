import type { Meta, StoryObj } from '@storybook/react-vite';
import { Icon } from 'cortado-ui';
import { icons } from 'virtual:icons-in-use';
import { Sheet, sheetParameters, Specimens } from './Sheet.js';

export default {
  title: 'Foundations/Icons',
  tags: ['!autodocs'],
  parameters: sheetParameters,
} satisfies Meta;

export const Icons: StoryObj = {
  render: () => (
    <Sheet
      title="Icons"
      lead="Lucide’s line icons, with a 1.5 px stroke at every size. These are the ones that the package uses; the Icon component draws any other."
    >
      <Specimens>
        {Object.entries(icons).map(([name, icon]) => (
          <li key={name}>
            <div>
              <Icon icon={icon} size={24} />
            </div>
            {name}
          </li>
        ))}
      </Specimens>
    </Sheet>
  ),
};
