// The zones that the party has seen, and fog where their exits lead.

import { fill, itemIcon, make, token } from "./parts.js";

const STEPS = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] };
const CROWD = 6;

function few(parts) {
  if (parts.length <= CROWD) return parts;
  return [...parts.slice(0, CROWD - 1), make("span.dim", `+${parts.length - CROWD + 1}`)];
}

function seen(zone, view, me) {
  const creatures = [me, ...view.party.filter((it) => it !== me), ...view.monsters].filter(
    (it) => it.zone === zone.id && !it.away,
  );
  const tint = (((zone.x + 3 * zone.y) % 4) + 4) % 4;
  return make(
    `div.zone.tint-${tint}.${zone.in_sight ? "" : "remembered"}.${zone.id === me.zone ? "mine" : ""}`,
    make("h3", zone.name),
    make("div.crowd", few(creatures.map((it) => token(it, it.id === view.turns[0])))),
    make("div.loot", few(zone.items.map(itemIcon))),
    zone.exits.map((direction) => make(`span.way.${direction}`)),
  );
}

export function drawMap(view, me) {
  const cells = new Map();
  for (const { x, y, exits } of view.zones) {
    for (const [east, south] of exits.map((direction) => STEPS[direction])) {
      cells.set(`${x + east} ${y + south}`, [x + east, y + south, make("div.zone.fog", "?")]);
    }
  }
  for (const zone of view.zones) {
    cells.set(`${zone.x} ${zone.y}`, [zone.x, zone.y, seen(zone, view, me)]);
  }
  const placed = [...cells.values()];
  const [left, top] = [0, 1].map((axis) => Math.min(...placed.map((cell) => cell[axis])));
  for (const [x, y, cell] of placed) cell.style.gridArea = `${y - top + 1} / ${x - left + 1}`;
  fill("map", placed.map(([, , cell]) => cell));
}
