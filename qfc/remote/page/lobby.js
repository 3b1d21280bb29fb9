// The page of a phone that has no seat: the table's code, the heroes to pick from, and the wait.

import { SETTLE_MS, alertLine, button, portrait, setText } from "./controls.js";
import { abilities, heroForm, modelList } from "./maker.js";
import { fill, icon, make } from "./parts.js";
import { WORDS } from "./words.js";

export const CODE_LENGTH = 6; // as in qfc/remote/routing.py

const note = alertLine();
let drawn = ""; // what is on the page, which is not drawn again under a thumb
let step = "pick"; // or "model", or "form"
let form = null; // kept, with what was typed, for when the Tactician says no

export function leaveLobby() {
  if (drawn) scrollTo(0, 0);
  [drawn, step, form] = ["", "pick", null];
  fill("lobby");
}

export function drawCodeForm(words) {
  show("code", () => [heading(WORDS.join_table), note, codeForm()]);
  setText(note, words);
}

export function drawLobby(lobby, send) {
  const go = (next) => {
    step = next;
    drawLobby({ ...lobby, note: "" }, send);
  };
  const back = (to) => button(".quiet.back", () => go(to), "‹ ", WORDS.back);
  const edit = (model) => {
    form = heroForm(lobby, model, send, note);
    go("form");
  };
  if (step === "pick" && !lobby.heroes.length && !drawn) step = "model"; // there is nobody to pick
  if (lobby.admitted) {
    [step, form] = ["pick", null];
    show(JSON.stringify(lobby.admitted), () => admitted(lobby));
  } else if (lobby.asked) {
    show(`asked ${lobby.asked.number}`, () => waiting(lobby.asked, send));
  } else if (step === "model") {
    show(step, () => [back("pick"), heading(WORDS.pick_model, WORDS.model_hint), modelList(lobby.maker, edit)]);
  } else if (step === "form") {
    show(step, () => [back("model"), heading(WORDS.your_hero), form()]);
  } else {
    show(JSON.stringify(lobby.heroes), () => [
      heading(WORDS.who_are_you, WORDS.pick_hint),
      note,
      make("div.list", lobby.heroes.map((hero) => heroButton(hero, send))),
      button(".row.new", () => go("model"), make("span.face", "+"), caption(WORDS.make_hero, WORDS.make_hint)),
    ]);
  }
  setText(note, lobby.note);
}

function show(name, build) {
  if (name === drawn) return;
  drawn = name;
  document.title = WORDS.program;
  const page = make("div.page.settling", build());
  setTimeout(() => page.classList.remove("settling"), SETTLE_MS);
  fill("lobby", page);
  scrollTo(0, 0);
}

function heading(title, hint) {
  return make("div.welcome", icon("crown"), make("h1", title), hint && make("p", hint));
}

function caption(title, detail, more = []) {
  return make("span.grow", make("b", title), make("small", detail), more);
}

function heroButton(hero, send) {
  const { id, name, face, taken } = hero;
  const words = taken ? caption(name, WORDS.taken) : caption(name, WORDS.free, abilities(hero));
  return button(taken ? ".row.taken" : ".row", () => send({ do: "pick", hero: id }), portrait({ name, face }), words);
}

function admitted({ admitted: mine, heroes }) {
  const hero = heroes.find(({ id }) => id === mine.hero);
  return [heading(mine.words, WORDS.admitted_hint), make("div.card.own", portrait(hero), abilities(mine))];
}

function waiting({ number, words }, send) {
  return [
    heading(words, WORDS.tell_number),
    make("p.number", String(number)),
    button(".quiet", () => send({ do: "stop" }), WORDS.stop_asking),
  ];
}

function codeForm() {
  const input = make("input.code");
  Object.assign(input, { required: true, minLength: CODE_LENGTH, maxLength: CODE_LENGTH, spellcheck: false });
  input.setAttribute("autocomplete", "off");
  input.setAttribute("autocorrect", "off");
  input.setAttribute("autocapitalize", "characters");
  const element = make("form", make("label", WORDS.table_code, input), make("button.primary", WORDS.join));
  element.onsubmit = (event) => {
    event.preventDefault();
    location.hash = input.value.toUpperCase();
  };
  return element;
}
