import {
  ButtonBase,
  Card,
  CardContent,
  CardMedia,
  Chip,
  createTheme,
  IconButton,
  Link,
  SvgIcon,
  ThemeProvider,
  Typography,
} from '@mui/material';
import { Grid } from './Grid.js';
import { HEART, PLUS, useTile, type TileProps } from './use-tile.js';
import './tile.css';

const theme = createTheme({ cssVariables: true });

const icon = (path: string) => (
  <SvgIcon>
    <path d={path} fill="none" stroke="currentColor" />
  </SvgIcon>
);

// What is positioned takes a class. `sx` is more common, and slower.
function Tile(props: TileProps) {
  const tile = useTile(props);

  return (
    <Card component="article" elevation={0}>
      <div className="stage">
        <a href={tile.href} tabIndex={-1} aria-hidden>
          <CardMedia className="picture" component="img" alt={tile.title} {...tile.picture} />
        </a>
        {tile.flag && <Chip className="flag" color="error" size="small" label={tile.flag} />}
        <IconButton className="heart" {...tile.heart}>
          {icon(HEART)}
        </IconButton>
        <IconButton className="plus" {...tile.quickBuy}>
          {icon(PLUS)}
        </IconButton>
      </div>
      <CardContent>
        {tile.swatches && (
          <div className="swatches" role="group" aria-label="Farben">
            {tile.swatches.map(({ colour, link }) => (
              <ButtonBase
                key={colour}
                component="a"
                style={{ backgroundColor: colour }}
                {...link}
              />
            ))}
          </div>
        )}
        <Typography variant="overline">{tile.brand}</Typography>
        <Typography variant="subtitle1" component="h3">
          <Link href={tile.href} underline="hover">
            {tile.title}
          </Link>
        </Typography>
        <Typography variant="body2" color="textSecondary">
          {tile.subtitle}
        </Typography>
        <Typography>
          <b>{tile.price}</b> {tile.previousPrice && <del>{tile.previousPrice}</del>}
        </Typography>
        {tile.basePrice && <Typography variant="body2">{tile.basePrice}</Typography>}
        {tile.lowestPrice && <Typography variant="body2">{tile.lowestPrice}</Typography>}
      </CardContent>
    </Card>
  );
}

export const Listing = () => (
  <ThemeProvider theme={theme}>
    <Grid Tile={Tile} />
  </ThemeProvider>
);
