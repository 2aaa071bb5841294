import { Grid } from './Grid.js';
import { LineIcon } from './LineIcon.js';
import { HEART, PLUS, useTile, type TileProps } from './use-tile.js';
import './tile.css';

function Tile(props: TileProps) {
  const tile = useTile(props);

  return (
    <article className="plain">
      <div className="stage">
        <a href={tile.href} tabIndex={-1} aria-hidden>
          <img className="picture" alt={tile.title} {...tile.picture} />
        </a>
        {tile.flag && <span className="flag">{tile.flag}</span>}
        <button className="heart" type="button" {...tile.heart}>
          <LineIcon path={HEART} />
        </button>
        <button className="plus" type="button" {...tile.quickBuy}>
          <LineIcon path={PLUS} />
        </button>
      </div>
      {tile.swatches && (
        <div className="swatches" role="group" aria-label="Farben">
          {tile.swatches.map(({ colour, link }) => (
            // oxlint-disable-next-line jsx-a11y/anchor-has-content -- `link` holds its label
            <a key={colour} style={{ backgroundColor: colour }} {...link} />
          ))}
        </div>
      )}
      <p>{tile.brand}</p>
      <h3>
        <a href={tile.href}>{tile.title}</a>
      </h3>
      <p>{tile.subtitle}</p>
      <p>
        <b>{tile.price}</b> {tile.previousPrice && <del>{tile.previousPrice}</del>}
      </p>
      {tile.basePrice && <p>{tile.basePrice}</p>}
      {tile.lowestPrice && <p>{tile.lowestPrice}</p>}
    </article>
  );
}

export const Listing = () => <Grid Tile={Tile} />;
