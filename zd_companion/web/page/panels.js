// The ruleset's panels, the last roll and the log.

import { button, h } from "./dom.js";

const ARROWS = { 1: "↑", "-1": "↓" };
const SIGNS = { lucky: "★", exploded: "!", cancelled: "×" };

export function status(frame) {
  const { title, goal, clock, facts } = frame.table;
  return [
    h("div", {}, h("h1", {}, goal || title), h("small", {}, goal && title)),
    clock && h("label", { class: "clock" }, clock.text, h("progress", { value: clock.left, max: clock.of })),
    facts.length > 0 && h("p", { class: "facts" }, facts.map((fact) => h("span", { class: fact.tone }, fact.text))),
  ];
}

// A player's own units come first, in large, and then the card.
export function panels(frame, act) {
  const isOwn = (row) => frame.own.includes(row.unit.id);
  const own = frame.table.panels.flatMap((each) => each.rows.filter(isOwn).map((row) => unit(frame, each, row, act)));
  const rest = frame.table.panels
    .map((each) => ({ ...each, rows: each.rows.filter((row) => !isOwn(row)) }))
    .filter((each) => each.rows.length || each.lines.length || each.card || each.map);
  const drawn = (wanted) => rest.filter(wanted).map((each) => panel(frame, each, act));
  return {
    own: [frame.hands.map(hand), own.length > 0 && h("section", { class: "own" }, h("h2", {}, "My units"), own)],
    news: drawn((each) => !each.rows.length),
    rosters: drawn((each) => each.rows.length),
  };
}

function hand([name, cards]) {
  const face = (text) => h("span", { class: `held ${/[♥♦]/.test(text) ? "red" : ""}` }, text);
  return h("section", {}, h("h2", {}, name), h("div", { class: "dice" }, cards.map(face)));
}

function panel(frame, view, act) {
  const lines = view.lines.map((line) => h("p", { class: line.tone }, line.text));
  const marks = view.map?.marks.map(([x, y, here]) => h("p", {}, `${here.join(", ")}: ${x} across, ${y} down`));
  const body = view.card ? h("div", { class: "order" }, card(view.card), h("div", {}, lines)) : lines;
  return h("section", {}, h("h2", {}, view.title), view.rows.map((row) => unit(frame, view, row, act)), marks, body);
}

function card(face) {
  if (!face.symbol) return h("div", { class: "card words" }, h("b", {}, face.name), face.text);
  return h("div", { class: `card ${face.suit}`, role: "img", "aria-label": face.name }, face.rank, h("br"), face.symbol);
}

function unit(frame, view, row, act) {
  const { id, name } = row.unit;
  const isSelected = frame.selected?.unit.id === id;
  const isOpen = isSelected || frame.own.includes(id);
  const tracks = row.tracks.filter((track) => track.limit);
  const stats = row.cells.map((cell, at) => h("span", {}, h("small", {}, view.headings[at]), ` ${cell.text}${ARROWS[cell.change] || ""}`));
  const badges = row.badges.map((badge) => h("span", { class: `badge ${badge.tone}` }, badge.text));
  const label = [h("b", {}, name), badges, h("span", { class: "stats" }, isOpen ? stats : tracks.map(pips))];
  const offered = frame.commands.filter((each) => isSelected && each.group && each.group !== "Trackers" && !frame.form);
  const rank = (each) => [...frame.table.favoured_keys, each.key].indexOf(each.key);
  offered.sort((one, other) => rank(one) - rank(other));
  const [usual, others] = [true, false].map((is) => offered.filter((each) => (each.shown === 1 && !each.is_queried) === is));
  const start = (each) => button(each.label, () => act("do", each.id, false), { title: each.about });
  return h(
    "article",
    { class: `${isSelected ? "selected" : ""} ${row.faded ? "faded" : ""}` },
    button(label, () => act("select", id), { class: "name", "aria-pressed": String(isSelected), "data-unit": id }),
    isOpen && !frame.watches && tracks.map((track) => tracker(row.unit, track, act)),
    usual.length > 0 && h("div", { class: "choices" }, usual.map(start)),
    others.length > 0 && h("details", {}, h("summary", {}, "Other actions"), h("div", { class: "choices" }, others.map(start))),
  );
}

function pips({ tracker, level, limit }) {
  const drawn = limit > 8 ? `${level}/${limit}` : tracker.pips[0].repeat(level) + tracker.pips[1].repeat(limit - level);
  return h("span", { class: `pips ${level ? tracker.tone : "dim"}`, role: "img", "aria-label": `${tracker.name} ${level} of ${limit}` }, drawn);
}

function tracker(owner, track, act) {
  const step = (sign, by, word) =>
    button(sign, () => act("level", owner.id, track.tracker.state, track.level + by), {
      "aria-label": `${owner.name}: ${word} ${track.tracker.heading}`,
      disabled: track.level + by < 0 || track.level + by > track.limit,
    });
  return h("div", { class: "tracker" }, h("small", {}, track.tracker.heading), pips(track), step("−", -1, "less"), step("+", 1, "more"));
}

export function roll(view) {
  const die = ({ face, mark, is_rerolled }) =>
    h("span", { class: `die ${mark}`, title: mark }, face, h("sup", {}, (SIGNS[mark] || "") + (is_rerolled ? "↻" : "")));
  return h(
    "section",
    { class: "roll" },
    h("h2", {}, view.title, view.target && ` · target ${view.target}`),
    h(
      "div",
      { class: "dice" },
      view.groups.map((group) => h("span", { class: "group" }, group.map(die))),
      view.spare.map(die),
      view.counter.length > 0 && h("span", { class: "counter" }, "vs", view.counter.map(die)),
    ),
    h("p", { class: "outcome" }, view.outcome, view.effect && h("span", {}, ` ${view.effect}`)),
  );
}

export const log = (frame) =>
  h(
    "section",
    { class: "log" },
    h("h2", {}, "Log"),
    frame.log.toReversed().map((line) => h("p", { class: line.tone }, line.text, line.tone === "roll" && h("small", {}, line.detail))),
  );
