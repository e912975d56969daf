// The map. A tap picks the place that is being asked for, or else selects a figure.

import { h, svg } from "./dom.js";

const points = (list) => list.map((point) => point.join(",")).join(" ");
const ROOM_AROUND_A_MOVE = 2;

export function map(frame, act) {
  const view = frame.map;
  const sketch = frame.form?.sketch;
  const box = windowOn(view, sketch);
  const unit = Math.max(box[2], box[3]) / 48;
  const tap = (event) => {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(event.currentTarget.getScreenCTM().inverse());
    // To the nearest inch, so that a second tap on the same place is known for one.
    act("point", ...[x, y].map((each) => Math.floor(each) + 0.5));
  };
  return h(
    "section",
    { class: "map" },
    svg(
      "svg",
      { viewBox: box.join(" "), role: "img", "aria-label": "The map", onclick: tap },
      svg("rect", { class: "ground", width: view.size[0], height: view.size[1] }),
      svg("path", { class: "reach", d: (sketch?.reach || view.reach).map(([x, y]) => `M${x - 0.5} ${y - 0.5}h1v1h-1z`).join("") }),
      view.terrain.map((each) => svg("polygon", { class: each.look, points: points(each.outline) }, svg("title", {}, each.name))),
      svg("polyline", { class: "trail", points: points(sketch?.path || view.trail) }),
      svg("polyline", { class: "shot", points: points(view.shot) }),
      view.tokens.map((each) => token(each, unit, each.id === frame.selected?.unit.id)),
      sketch && svg("circle", { class: "cursor", cx: sketch.point[0], cy: sketch.point[1], r: 1.5 * unit }),
    ),
  );
}

// While a move is being picked, it closes in on the ground that the figure can reach.
function windowOn(view, sketch) {
  if (!sketch?.reach.length) return [0, 0, ...view.size];
  const [across, down] = [0, 1].map((axis) => {
    const values = sketch.reach.map((point) => point[axis]);
    const low = Math.max(0, Math.min(...values) - ROOM_AROUND_A_MOVE);
    return [low, Math.min(view.size[axis], Math.max(...values) + ROOM_AROUND_A_MOVE) - low];
  });
  return [across[0], down[0], across[1], down[1]];
}

function token(view, unit, isSelected) {
  const radius = Math.max(view.radius, 1.1 * unit);
  return svg(
    "g",
    { class: `${view.role} ${isSelected ? "selected" : ""}`, transform: `translate(${view.point})` },
    svg("title", {}, view.name),
    view.facing !== null && svg("polygon", { points: points([[-radius, 0], [0, -1.7 * radius], [radius, 0]]), transform: `rotate(${view.facing})` }),
    view.role === "foe" ? svg("rect", { x: -radius, y: -radius, width: 2 * radius, height: 2 * radius, rx: radius / 3 }) : svg("circle", { r: radius }),
    view.role !== "cloud" && svg("text", { "font-size": 1.5 * unit, dy: "0.35em" }, view.mark),
  );
}
