// Joins the table, and draws each frame that comes. It holds no game of its own.

import { button, fill, h } from "./dom.js";
import { asking } from "./form.js";
import { call, join, listen, send } from "./link.js";
import { map } from "./map.js";
import { log, panels, roll, status } from "./panels.js";

let frame = null;
let page = "Table";
let queried = "";

const say = (text) => fill("said", text);

function network(trouble) {
  Object.assign(document.getElementById("network"), { textContent: trouble, hidden: !trouble });
}

async function act(...request) {
  if (request[0] === "do") request[2] = queried === request[1];
  const reply = await send(request, frame.revision);
  queried = reply.status === "queried" ? request[1] : "";
  say(reply.message + (queried ? " Tap it again to go ahead anyway." : ""));
}

// New dice and cards are drawn at the top of the page.
const revealed = ({ roll, table }) => JSON.stringify([roll, table.panels.map((each) => each.card)]);

function receive(next) {
  if (next.revision !== frame?.revision && next.news) say(next.news);
  if (Boolean(next.form?.sketch) !== Boolean(frame?.form?.sketch)) page = next.form?.sketch ? "Map" : "Table";
  const isNews = revealed(next) !== (frame && revealed(frame));
  frame = next;
  draw();
  if (isNews) document.getElementById("table").scrollTo(0, 0);
}

function draw() {
  const { own, news, rosters } = panels(frame, act);
  const pages = {
    Table: [h("div", {}, news, frame.roll && roll(frame.roll)), h("div", {}, own, rosters)],
    Map: frame.map && h("div", {}, map(frame, act)),
    Log: h("div", {}, log(frame)),
  };
  const turnTo = (name) => button(name, () => ((page = name), draw()), { "aria-pressed": String(page === name) });
  document.body.dataset.page = page;
  document.body.dataset.revision = frame.revision;
  fill("status", status(frame), frame.unsaved && h("p", { class: "bad" }, frame.unsaved));
  if (page === "Rules") lookUp();
  else fill("table", Object.entries(pages).map(([name, body]) => body && h("div", { "data-of": name }, body)));
  fill("asking", frame.coaching && h("p", { class: "good" }, frame.coaching), asking(frame, act));
  fill("tabs", [...Object.keys(pages).filter((name) => pages[name]), "Rules"].map(turnTo), button(frame.seat, takeASeat, { "aria-label": `${frame.seat}: change seats` }));
}

function lookUp() {
  if (document.getElementById("found")) return;
  const search = async ({ target }) => {
    const wanted = target.value;
    const found = await (await call(`look_up?q=${encodeURIComponent(wanted)}`)).json();
    const article = (each) => h("section", {}, h("h2", {}, `${each.name} ${each.page}`), [each.about, ...each.rows].map((line) => h("p", {}, line)));
    if (target.value === wanted && target.isConnected) fill("found", found.length ? found.map(article) : "Nothing found.");
  };
  const box = h("input", { type: "search", "aria-label": "Look up a rule", placeholder: "Look up a rule", oninput: search });
  fill("table", h("div", { "data-of": "Rules" }, box, h("div", { id: "found" })));
  // With nothing typed, the answer is the briefing.
  search({ target: box });
}

async function takeASeat() {
  const { game, sides } = await (await call("seats")).json();
  const name = h("input", { "aria-label": "Your name", placeholder: "Your name", maxlength: 30, value: localStorage.getItem("name") });
  const problem = h("p", { class: "bad", role: "alert" });
  const dialog = h("dialog", { "aria-label": "Take a seat" });
  const sit = (side, units = []) =>
    join({ name: name.value, sides: side, units }).then(
      () => (localStorage.setItem("name", name.value), dialog.close()),
      (error) => (problem.textContent = error.message),
    );
  const labelled = (place) => place.name + (place.holder ? ` (${place.holder})` : "");
  const team = (side) => {
    const boxes = side.units.map((unit) => h("input", { type: "checkbox", value: unit.id }));
    const ticked = () => boxes.filter((box) => box.checked).map((box) => box.value);
    const units = side.units.map((unit, at) => h("label", { class: "tick" }, boxes[at], labelled(unit)));
    return h("section", {}, h("h2", {}, labelled(side)), h("div", { class: "choices" }, units), button(`Play ${side.name}`, () => sit([side.id], ticked()), { class: "main" }));
  };
  const others = h("div", { class: "choices" }, button("The whole table", () => sit(null)), button("Only watch", () => sit([])));
  dialog.append(h("h1", {}, game), name, h("p", { class: "dim" }, "Tick your own units, or none to play a whole side."), ...sides.map(team), others, problem);
  document.body.append(dialog);
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  dialog.remove();
}

for (;;) {
  await listen(receive, network);
  await takeASeat().catch(() => {});
}
