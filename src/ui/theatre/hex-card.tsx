import type { JSX } from 'preact';
import { NOBODY } from '../../engine/entities.ts';
import type { Strike } from '../../input/board-controls.ts';
import { canAfford } from '../../rules/theatre/cities.ts';
import { siteOf, typeOf, type WarWorld } from '../../rules/theatre/position.ts';
import { fill, type Text } from '../../schema/text.ts';
import type { PieceType } from '../../schema/theatre.ts';
import { NO_HEX } from '../../space/hex/grid.ts';
import { terrainAt, topOf } from '../../view/board/relief.ts';
import { Keys } from '../keys.tsx';
import { SideEmblem } from '../parts.tsx';
import { useText } from '../text.ts';
import { type Table, watch } from './table.ts';

function describeType({ theatre }: Text, { attack, defence, move, range }: PieceType): string {
  const figures = fill(theatre.stats, { attack, defence, move });
  return range[1] > 1 ? `${figures} · ${fill(theatre.range, { least: range[0], most: range[1] })}` : figures;
}

function describeGround({ theatre }: Text, world: WarWorld, hex: number): string {
  const city = world.hexes.city[hex];
  const { moveCost, attackBonus, ...ground } = world.ground[hex];
  const site = city === NOBODY ? undefined : siteOf(world, city);
  const percent = (bonus: number): number => Math.round(bonus * 100);
  const facts: [string, number][] = [
    [theatre.ground.moveCost, moveCost !== null && moveCost > 1 ? moveCost : 0],
    [theatre.ground.attack, percent(attackBonus)],
    [theatre.ground.defence, percent(ground.defenceBonus + (site?.defenceBonus ?? 0))],
    [theatre.ground.income, site?.income ?? ground.income],
  ];
  return [
    theatre.places[site ? (world.city.isBase[city] ? 'base' : 'city') : terrainAt(world.board, hex)],
    ...(moveCost === null ? [theatre.ground.impassable] : []),
    ...facts.filter(([, figure]) => figure > 0).map(([phrase, figure]) => fill(phrase, { figure })),
  ].join(' · ');
}

/** A piece's name and health, with what it stands to lose. */
function Health({ world, id, loss = 0 }: { world: WarWorld; id: number; loss?: number }): JSX.Element {
  const { theatre } = useText();
  const type = typeOf(world, id);
  const health = world.piece.health[id];
  const width = (points: number): string => `${(100 * points) / type.health}%`;
  return (
    <div class="health">
      <b>
        <SideEmblem side={world.piece.side[id]} /> {type.name}
      </b>
      <span>
        {loss === 0 ? `${health} / ${type.health}` : `${health} → ${health - loss || theatre.destroyed}`}
      </span>
      <div class="bar">
        <i style={{ width: width(health - loss) }} />
        <i class="loss" style={{ width: width(loss) }} />
      </div>
    </div>
  );
}

function Attack({ table, strike }: { table: Table; strike: Strike }): JSX.Element {
  const { theatre } = useText();
  const { controls, war } = table;
  const ids = [controls.piece, war.world.hexes.piece[strike.to]];
  const canBeFought = ids.every((id) => typeOf(war.world, id).fields.length > 0);
  return (
    <>
      <h3>{fill(strike.counter > 0 ? theatre.exchange : theatre.unanswered, { ...strike })}</h3>
      <Health world={war.world} id={ids[0]} loss={strike.counter} />
      <Health world={war.world} id={ids[1]} loss={strike.damage} />
      {controls.proposal.value && (
        <div class="orders">
          <button class="primary" onClick={() => controls.strike('attack')}>
            {theatre.attack}
          </button>
          {canBeFought && (
            <button title={theatre.fightHint} onClick={() => controls.strike('fight')}>
              {theatre.fight}
            </button>
          )}
        </div>
      )}
    </>
  );
}

function Recruits({ table }: { table: Table }): JSX.Element {
  const text = useText();
  const world = watch(table);
  const { money, industry } = text.theatre.figures;
  return (
    <div class="recruits">
      {world.content.pieceTypes.map((type) => (
        <button
          key={type.id}
          aria-disabled={!canAfford(world, world.turn.side[0], type)}
          onClick={() => table.controls.recruit(type.id)}
        >
          <b>{type.name}</b>
          <span title={money}>
            {type.cost}
            {type.industry > 0 && (
              <small>
                {' '}
                + {type.industry} {industry.toLowerCase()}
              </small>
            )}
          </span>
          <small>{describeType(text, type)}</small>
        </button>
      ))}
    </div>
  );
}

/** Tells of the selected hex, and offers whatever can be done there. */
export function HexCard({ table }: { table: Table }): JSX.Element | null {
  const text = useText();
  const { theatre } = text;
  const { controls } = table;
  const world = watch(table);
  const hex = controls.selected.value;
  const { piece, preview } = controls;
  if (hex === NO_HEX) return null;
  const city = world.hexes.city[hex];
  const recruits =
    controls.isOurTurn &&
    piece === NOBODY &&
    city !== NOBODY &&
    world.city.owner[city] === world.turn.side[0];
  // It keeps to the other half of the window, clear of what it tells of.
  const { x, y } = table.camera.pixelOf(topOf(world.board, hex));
  const place = `${x < innerWidth / 2 ? 'right' : 'left'} ${y < innerHeight / 2 ? 'low' : 'high'}`;
  return (
    <section class={`hex-card ${place}`}>
      {preview ? (
        <Attack table={table} strike={preview} />
      ) : (
        <>
          {recruits && <h3>{theatre.recruit}</h3>}
          {piece !== NOBODY && [
            <Health world={world} id={piece} />,
            <p>{describeType(text, typeOf(world, piece))}</p>,
          ]}
          <p>{describeGround(text, world, hex)}</p>
          {recruits && <Recruits table={table} />}
          <div class="orders">
            {controls.allows('capture') && (
              <button class="primary" onClick={() => controls.act('capture')}>
                {theatre.capture}
              </button>
            )}
            {controls.allows('undo') && (
              <button onClick={() => controls.act('undo')}>
                {theatre.undo} <Keys actions={['undo']} />
              </button>
            )}
          </div>
        </>
      )}
    </section>
  );
}
