import * as entry from 'cortado-ui/sites';

const exported = Object.values(entry);

const first = <Item>(items: Item[], leader: Item) => [
  leader,
  ...items.filter((item) => item !== leader),
];

export const allSites = first(
  exported.filter((item) => 'rules' in item),
  entry.DE,
);

export const allLanguages = first(
  exported.filter((item) => 'messages' in item),
  entry.english,
);
