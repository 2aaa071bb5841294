import {
  ActionIcon,
  Anchor,
  Badge,
  Card,
  ColorSwatch,
  Group,
  Image,
  MantineProvider,
  Text,
  Title,
} from '@mantine/core';
import '@mantine/core/styles.css';
import { Grid } from './Grid.js';
import { LineIcon } from './LineIcon.js';
import { HEART, PLUS, useTile, type TileProps } from './use-tile.js';
import './tile.css';

// What is positioned takes a class, which Mantine's guide to performance prefers to style props.
function Tile(props: TileProps) {
  const tile = useTile(props);

  return (
    <Card component="article" padding={0}>
      <div className="stage">
        <a href={tile.href} tabIndex={-1} aria-hidden>
          <Image className="picture" radius="md" alt={tile.title} {...tile.picture} />
        </a>
        {tile.flag && (
          <Badge className="flag" color="red">
            {tile.flag}
          </Badge>
        )}
        <ActionIcon className="heart" variant="subtle" {...tile.heart}>
          <LineIcon path={HEART} />
        </ActionIcon>
        <ActionIcon className="plus" variant="default" {...tile.quickBuy}>
          <LineIcon path={PLUS} />
        </ActionIcon>
      </div>
      {tile.swatches && (
        <Group gap="xs" role="group" aria-label="Farben">
          {tile.swatches.map(({ colour, link }) => (
            <ColorSwatch key={colour} component="a" color={colour} {...link} />
          ))}
        </Group>
      )}
      <Text size="xs" c="dimmed">
        {tile.brand}
      </Text>
      <Title order={3} size="md">
        <Anchor href={tile.href}>{tile.title}</Anchor>
      </Title>
      <Text size="sm" c="dimmed">
        {tile.subtitle}
      </Text>
      <Text>
        <b>{tile.price}</b> {tile.previousPrice && <del>{tile.previousPrice}</del>}
      </Text>
      {tile.basePrice && <Text size="xs">{tile.basePrice}</Text>}
      {tile.lowestPrice && <Text size="xs">{tile.lowestPrice}</Text>}
    </Card>
  );
}

export const Listing = () => (
  <MantineProvider>
    <Grid Tile={Tile} />
  </MantineProvider>
);
