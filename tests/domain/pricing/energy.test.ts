import { energyScale, leastEfficient } from 'cortado-ui/domain';
import { expect, it } from 'vitest';

const colours = ['#00963F', '#50AE30', '#C7D300', '#FFED00', '#FBBA00', '#EC6602', '#E3000F'];

it.each(['A B C D E F G', 'A+++ A++ A+ A B C D', 'A+ A B C D E F'])(
  'colours the scale %s by position',
  (scale) => {
    const classes = scale.split(' ');

    expect(classes.map((label) => energyScale({ label, startFromLabel: classes[0] }))).toEqual(
      colours.map((color) => ({ color, best: classes[0], worst: classes[6] })),
    );
  },
);

it.each([
  [{ label: 'B' }, 'A', 'G', 1],
  [{ label: 'A+' }, 'A+++', 'D', 2],
  [{ label: 'A', endAtLabel: 'D' }, 'A+++', 'D', 3],
  [{ label: 'A++', startFromLabel: 'A' }, 'A+++', 'D', 1],
  [{ label: 'F', startFromLabel: 'A+++' }, 'A+++', 'F', 6],
])('puts %o on the scale %s to %s', (info, best, worst, position) => {
  expect(energyScale(info)).toEqual({ best, worst, color: colours[position] });
});

it('takes the least efficient of several classes', () => {
  expect(leastEfficient([{ label: 'A+' }, { label: 'C' }, { label: 'A' }])).toEqual({ label: 'C' });
  expect(leastEfficient([])).toBeUndefined();
});
