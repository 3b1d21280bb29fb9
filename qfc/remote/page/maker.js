// Making a hero: a ready-made one to start from, and then a name, a face and the points.

import { button, portrait, press, setText } from "./controls.js";
import { make, picture } from "./parts.js";
import { WORDS } from "./words.js";

let friend = null; // the field for the player's own name, which stays when they try another hero

// Returns the list of ready-made heroes. `onPick` gets the place of the one that is tapped.
export function modelList({ models }, onPick) {
  const buttons = models.map(({ name, blurb, talents, face, stats }, place) => {
    const words = make("span.grow", make("b", name), make("small", blurb), abilities({ stats, talents }));
    return button(".row", () => onPick(place), portrait({ name, face }), words);
  });
  return make("div.list", buttons);
}

export function abilities({ stats, talents }) {
  return [make("small.numbers", statLine(stats)), ...talents.map((talent) => make("small.talent", talent))];
}

// Returns a function that gives the form, always the same one, with `note` above its last button.
export function heroForm({ maker, heroes }, model, send, note) {
  const { name, talents, face, stats, adjustable } = maker.models[model];
  const place = maker.faces.findIndex((each) => each.face === face);
  const worn = heroes.map((each) => each.face); // a face stays with whoever has it
  const hero = { model, face: place < 0 || worn.includes(face) ? null : place, ...stats };
  const input = nameInput(maker, { value: name });
  friend ??= nameInput(maker, { placeholder: WORDS.played_by_hint });
  const request = () => ({ do: "make", name: input.value, friend: friend.value, ...hero });
  const ask = button(".primary", () => send(request()), WORDS.ask_to_join);
  const form = make(
    "div.list",
    make("label", WORDS.hero_name, input),
    make("label", WORDS.played_by, friend),
    make("div.card", make("h2", WORDS.face), facePicker(maker.faces, worn, hero)),
    adjustable ? pointBuy(maker, hero) : make("p.card", statLine(stats)),
    talents.length > 0 && make("div.card", make("h2", WORDS.talent), talents.map((talent) => make("p", talent))),
    ask,
  );
  return () => {
    ask.before(note);
    return form;
  };
}

function nameInput(maker, properties) {
  const input = make("input");
  Object.assign(input, { maxLength: maker.name_length, spellcheck: false }, properties);
  input.setAttribute("autocomplete", "off");
  input.onchange = () => input.blur(); // the keyboard's own key means that the name is done
  return input;
}

function statLine(stats) {
  return Object.entries(stats).map(([stat, value]) => `${WORDS[stat]} ${value}`).join(" · ");
}

function facePicker(faces, worn, hero) {
  const choose = (chosen) => {
    hero.face = chosen;
    buttons.forEach((each, place) => press(each, place === chosen));
  };
  const buttons = faces.map(({ title, face }, place) => {
    const element = button("", () => choose(place), picture(face, "face"));
    element.setAttribute("aria-label", title);
    element.disabled = worn.includes(face);
    return element;
  });
  choose(hero.face);
  return make("div.faces", buttons);
}

// The prices are those of qfc/rules/point_buy.py, which checks the result.
function pointBuy({ points, prices }, hero) {
  const total = make("b.points");
  const rows = Object.entries(prices).map(([stat, price]) => statRow(stat, price, hero, update));
  update();
  return make("div.card", make("div.tally", make("h2", WORDS.points_left), total), rows.map((row) => row.element));

  function update() {
    let left = points;
    for (const [stat, { least, step, cost }] of Object.entries(prices)) left -= ((hero[stat] - least) / step) * cost;
    setText(total, String(left));
    for (const row of rows) row.show(left);
  }
}

function statRow(stat, { least, most, step, cost, words: price }, hero, onChange) {
  const stepper = (sign, label, by) => {
    const change = () => {
      hero[stat] += by;
      onChange();
    };
    const element = button("", change, sign);
    element.setAttribute("aria-label", `${label} ${WORDS[stat]}`);
    return element;
  };
  const [less, value, more] = [stepper("−", WORDS.less, -step), make("output"), stepper("+", WORDS.more, step)];
  const words = make("span.grow", make("b", WORDS[stat]), make("small", WORDS[`${stat}_hint`]), make("small", price));
  return {
    element: make("div.stat", words, less, value, more),
    show(pointsLeft) {
      setText(value, String(hero[stat]));
      less.disabled = hero[stat] <= least;
      more.disabled = hero[stat] >= most || cost > pointsLeft;
    },
  };
}
