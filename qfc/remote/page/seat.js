// One player's seat. Each message from the table holds all of it.

import { Link } from "./link.js";
import { drawMap } from "./map.js";
import { fill, health, icon, isPlayer, itemIcon, make, token, troubles } from "./parts.js";

// A player often has two turns running, and half of a double tap must not spend the second.
const SETTLE_MS = 500;
const TURNS_SHOWN = 7;

const byId = (id) => document.getElementById(id);
const choices = byId("choices");
let settling = 0;

const link = new Link(location.hash.slice(1), draw, (words, canTakeBack) => {
  fill("link-words", words);
  byId("link").hidden = false;
  byId("take-back").hidden = !canTakeBack;
  document.body.classList.add("cut-off");
  lock();
});
byId("take-back").onclick = () => link.connect();
addEventListener("hashchange", () => location.reload()); // a new QR code in the same tab

function lock() {
  clearTimeout(settling);
  choices.disabled = true;
}

function draw(message) {
  const { view, labels } = message.table;
  const me = view.party.find((player) => player.id === message.you);
  byId("link").hidden = true;
  document.body.classList.remove("cut-off");
  document.querySelector("main").hidden = false;
  document.title = `${me.name} · Quest for the Crown`;
  drawSheet(me);
  drawTurn(message, me);
  drawHere(view, me, labels);
  drawMap(view, me);
  const pack = view.carried.filter((item) => item.holder === me.id);
  fill("pack", pack.map((item) => itemRow(item, labels)), !pack.length && make("li.dim", "Nothing yet."));
  fill("party", view.party.map((player) => playerRow(player, view, labels)));
  fill("chronicle", view.chronicle.map(([text, tone]) => make(`li.${tone}`, text)).reverse());
}

function drawSheet(me) {
  const stat = (name, value) => make("span", `${name} `, make("b", String(value)));
  fill(
    "sheet",
    token(me),
    make(
      "div.grow",
      make("div.spread", make("strong", me.name), make("b", `${me.health}/${me.life}`)),
      health(me),
      make("div.stats", stat("Speed", me.speed), stat("Power", me.power), stat("Defense", me.defense)),
      troubles(me).length && make("p.bad", troubles(me).join(" · ")),
    ),
  );
}

function drawTurn({ table: { view, headline }, offer, waiting }, me) {
  const cast = new Map([...view.party, ...view.monsters].map((it) => [it.id, it]));
  const turns = view.turns.map((id) => cast.get(id));
  fill("headline", view.outcome === "crowned" && icon("crown"), turns[0] === me ? "Your turn" : headline);
  fill(
    "order",
    make("span.dim", view.outcome ? view.title : `Round ${view.round}`),
    turns.slice(0, TURNS_SHOWN).map((it, place) => token(it, place === 0)),
  );
  byId("turn").className = view.outcome ? "over" : turns[0] === me ? "mine" : "";
  lock();
  if (offer) {
    settling = setTimeout(() => (choices.disabled = false), SETTLE_MS);
    if (!choices.querySelector("button")) scrollTo(0, 0);
    fill("choices", offer.note && make("p.note", offer.note), sections(offer));
  } else {
    fill("choices", waiting && make("p.note", make("b", waiting), "Waiting for the Tactician…"));
  }
}

function grouped(list, field) {
  const groups = new Map(list.map((it) => [it[field], []]));
  for (const it of list) groups.get(it[field]).push(it);
  return [...groups];
}

function sections({ ticket, buttons }) {
  const taps = buttons.map((it, choice) => ({ ...it, tap: { ticket, choice } }));
  return grouped(taps, "section").flatMap(([section, its]) => [
    section !== "drop" && make("h2", section),
    make(`div.group.${section}`, grouped(its, "fold").flatMap(folded)),
  ]);
}

function folded([fold, buttons]) {
  if (!fold) return buttons.map(button);
  const { section, icon: name, ink } = buttons[0];
  const summary = make("summary", section !== "drop" && icon(name, ink), make("b", fold));
  return make("details", summary, make("div.group", buttons.map(button)));
}

function button({ title, detail, warning, tap, ...look }) {
  const words = [make("b", title), detail && make("small", detail), warning && make("small.warning", warning)];
  const element = make("button", icon(look.icon, look.ink), make("span.grow", words));
  element.onclick = () => {
    lock();
    link.send(tap);
  };
  return element;
}

function drawHere(view, me, labels) {
  const zone = view.zones.find((it) => it.id === me.zone);
  byId("here").hidden = !zone;
  if (!zone) return;
  const others = [...view.monsters, ...view.party].filter(
    (it) => it.zone === zone.id && it !== me && !it.away,
  );
  const about = (it) => [
    isPlayer(it) ? `${it.health}/${it.life}` : it.type,
    ...troubles(it),
    ...(it.carries ?? []).map((item) => `carries ${labels[item.id].name}`),
  ];
  fill(
    "here",
    make("h2", "Where you are"),
    make("h3", zone.name),
    zone.text && make("p.prose", zone.text),
    make(
      "ul",
      others.map((it) => make("li", token(it), make("div.grow", make("b", it.name), make("small", about(it).join(" · "))))),
      zone.items.map((item) => itemRow(item, labels)),
    ),
  );
}

function itemRow(item, labels) {
  const { name, summary } = labels[item.id];
  return make("li", make("span.slot", itemIcon(item)), make("div.grow", make("b", name), make("small", summary)));
}

function playerRow(player, view, labels) {
  const where = view.zones.find((zone) => zone.id === player.zone)?.name;
  const items = view.carried.filter((it) => it.holder === player.id).map((it) => labels[it.id].name);
  return make(
    "li",
    token(player),
    make(
      "div.grow",
      make("div.spread", make("b", player.name), `${player.health}/${player.life}`),
      health(player),
      make("small", [where, ...troubles(player), ...items].filter(Boolean).join(" · ")),
    ),
  );
}
