// The open question, and the commands that go with it.

import { button, h, percent } from "./dom.js";

const ONE_KEY_FACES = { 10: "0", 11: "-", 12: "=" };
const AT_HAND = ["undo", "redo", "overrule", "retype"];

export function asking(frame, act) {
  const run = (each, attributes) => button(each.label, () => act("do", each.id, false), attributes);
  const byId = (id) => frame.commands.find((each) => each.id === id);
  const offers = frame.commands.filter((each) => each.is_offer).map((each) => run(each, { class: "offer" }));
  const extras = AT_HAND.map(byId).filter((each) => each?.shown).map((each) => run(each));
  if (!frame.form) {
    const loose = frame.commands.filter((each) => each.shown === 1 && !each.group && !each.is_queried && !each.is_offer);
    const main = loose.find((each) => each.key === "space");
    const rest = loose.filter((each) => each !== main).map((each) => run(each));
    const result = frame.is_over && h("h2", {}, `Game over. ${frame.result}`);
    const waiting = frame.waiting_for && h("h2", {}, `Waiting for ${frame.waiting_for}`);
    return [result, waiting, h("div", { class: "choices" }, offers, rest, extras, main && run(main, { class: "main" }))];
  }
  const { form } = frame;
  const isOneTap = form.dice || (form.fields.length === 1 && form.fields[0].type === "choice");
  const [answer, finish, escape] = ["answer", "finish", "escape"].map(byId);
  return [
    h("h2", {}, form.title),
    h(
      "div",
      { class: "fields" },
      form.dice ? dice(form, act) : form.fields.map((each) => field(form, each, act)),
      form.note && h("p", { class: "dim" }, form.note),
    ),
    odds(form),
    h(
      "div",
      { class: "choices" },
      offers,
      escape.shown > 0 && run(escape),
      extras,
      finish.shown > 0 && run({ ...finish, label: "Go on" }),
      (form.dice || !isOneTap) && run(answer, { class: form.dice ? "" : "main" }),
    ),
  ];
}

function field(form, view, act) {
  const label = h("span", { class: "label" }, view.label, view.is_stale && " (moved?)", view.proposal === "close" && " (close call)");
  const step = (sign, by) => button(sign, () => act("adjust", view.id, by), { "aria-label": `${view.label} ${by > 0 ? "up" : "down"}` });
  const hasCursor = form.cursor[0] === view.id;
  if (view.type === "toggle") return button(view.label, () => act("adjust", view.id, 1), { "aria-pressed": String(view.value) });
  if (view.type === "number") {
    const value = button(view.value ?? "?", () => act("touch", view.id), { "aria-label": `${view.label}: ${view.value ?? "none"}`, "aria-pressed": String(hasCursor) });
    return h("div", { class: "field" }, label, step("−", -1), value, step("+", 1), hasCursor && keypad("1234567890", act));
  }
  if (!view.options.length) {
    const type = (event) => act("touch", view.id).then(() => act("set_text", event.target.value));
    return h("label", { class: "field" }, label, h("input", { value: view.value, maxlength: 500, onchange: type }));
  }
  return h("div", { class: "field", role: "group", "aria-label": view.label || form.title }, view.label && label, view.options.map((each) => option(view, each, act)));
}

function option({ id, type, value }, view, act) {
  const prefix = { order: () => `${value.indexOf(view.id) + 1}. `, allocate: () => `${value[view.id] || 0}× ` }[type]?.() || "";
  const isOn = type === "several" ? value.includes(view.id) : value === view.id;
  return button(prefix + view.label, () => act("pick", id, view.id), { "aria-pressed": String(isOn) });
}

const keypad = (keys, act, press = (key) => act("press", key)) =>
  h("div", { class: "keypad" }, [...keys].map((key) => button(key, () => press(key))), button("⌫", () => act("erase"), { "aria-label": "Erase" }));

function dice({ dice: view, fields }, act) {
  const faces = Array.from({ length: view.sides }, (_, at) => at + 1);
  const keysOf = (face) => (view.sides <= 12 ? ONE_KEY_FACES[face] || `${face}` : `${face}${face * 10 <= view.sides ? " " : ""}`);
  const typed = view.faces.map((face, at) => h("span", { class: `die ${at === view.cursor ? "counts" : ""}` }, face || "·"));
  return [
    h("div", { class: "dice" }, view.is_counting ? "Successes" : [fields[0].label, typed]),
    view.is_counting ? keypad("0123456789", act) : keypad(faces, act, (face) => [...keysOf(face)].forEach((key) => act("press", key))),
    view.can_count && button(view.is_counting ? "Type faces" : "Give only successes", () => act("press", "r")),
  ];
}

function odds(form) {
  const outlook = form.whole || form.outlook;
  const likely = outlook?.outcomes.filter(([, chance]) => chance >= 0.005) || [];
  const bars = likely.map(([name, chance]) => h("label", {}, `${name} ${percent(chance)}`, h("meter", { value: chance })));
  return form.working && h("div", { class: "odds" }, h("small", {}, form.working.join(" · ")), h("div", {}, bars, outlook?.exact === false && "estimate"));
}
