// Draws the timelines that the page holds. It knows no rule of the game.

/**
 * @typedef {{cell: number, from: number, old: number, until: number}} Piece
 * @typedef {{kind: "robot", robot: number[], pieces: Piece[], overlap: number[], left: number[], wasted: number[]}} RobotScene
 * @typedef {{symbol: number, character: string, name: string | null, colour: string | null, path: string | null,
 *   emoji: string | null, shows_character: boolean}} Sign
 * @typedef {{kind: "custom", rows: number, cols: number, changes: [position: number, cell: number, symbol: number][],
 *   signs: Sign[], legend: Sign[], cut_at: number | null}} CustomScene
 * @typedef {[row: number, col: number, text: string]} Mark
 * @typedef {{name: string, scene: RobotScene | CustomScene, score: number[], fuel: number[] | null, returned: number[],
 *   answers: string[], allowance: number, output: Record<number, string>,
 *   marks: Record<number, Mark[]>, has_dropped_marks: boolean, fault: string | null}} Timeline
 * @typedef {"play" | "pause" | "tied" | "leftLeads" | "rightLeads" | "board" | "customBoard" | "notKept" | "wasted"
 *   | "fuel" | "native" | "visits" | "lost" | "nextMove" | "ended" | "marksDropped"} Label
 * @typedef {(move: number) => string[]} BoardPainter It returns the figures to show under the board.
 */

const SIZE = 15;
const TRAIL = 12;
/** Where a chart draws its lines, in the units of its view box. */
const PLOT = { left: 48, width: 378, top: 8, height: 142 };

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} within
 * @returns {T}
 */
function find(selector, kind, within = document) {
  const found = within.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`the page has no ${selector}`);
  return found;
}

/**
 * @param {Element} parent
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(parent, tag, attributes = {}, text = "") {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {number} cell */
const place = (cell) => ({ x: cell % SIZE, y: Math.floor(cell / SIZE) });
/**
 * Writes a large amount in the page's language, as "4.3 million" or "4.3M".
 * @param {number} amount
 * @param {"long" | "short"} compactDisplay
 */
function rounded(amount, compactDisplay) {
  if (amount < 1e5) return String(Math.round(amount));
  const style = { notation: /** @type {const} */ ("compact"), compactDisplay, maximumSignificantDigits: 3 };
  return new Intl.NumberFormat(document.documentElement.lang, style).format(amount);
}

/** @param {Timeline} timeline */
const lastMove = (timeline) => timeline.score.length - 1;

/** @type {{timelines: Timeline[], labels: Record<Label, string>}} */
const { timelines, labels } = JSON.parse(find("#data", HTMLScriptElement).text);

/**
 * A message in the page's language, with each `{name}` in it filled in.
 * @param {Label} label
 * @param {Record<string, string | number>} values
 */
const say = (label, values = {}) => labels[label].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

const last = Math.max(...timelines.map(lastMove));
const scrubber = find("#scrubber", HTMLInputElement);
const moveBox = find("#move", HTMLInputElement);
const speed = find("#speed", HTMLSelectElement);
/** @param {string} id */
const button = (id) => find(`#${id}`, HTMLButtonElement);

let position = 0;
/** Set if this page is a part of another. */
const frame = window.frameElement;
let playing = (frame?.hasAttribute("data-plays") ?? true) && !matchMedia("(prefers-reduced-motion)").matches;
let heatMap = false;

/**
 * Sizes a board, and numbers its rows and columns.
 * @param {SVGElement} board
 * @param {number} rows
 * @param {number} cols
 */
function frameBoard(board, rows, cols) {
  board.setAttribute("viewBox", `-1.3 -1.3 ${cols + 0.9} ${rows + 0.9}`);
  for (let col = 0; col < cols; col++) shape(board, "text", { x: col, y: -0.9 }, String(col));
  for (let row = 0; row < rows; row++) shape(board, "text", { x: -0.9, y: row }, String(row));
}

/**
 * @param {SVGElement} board
 * @param {RobotScene} scene
 * @returns {BoardPainter}
 */
function addRobotBoard(board, scene) {
  frameBoard(board, SIZE, SIZE);
  const heat = Array.from({ length: SIZE * SIZE }, (_, cell) => {
    const square = { x: place(cell).x - 0.5, y: place(cell).y - 0.5, width: 1, height: 1 };
    shape(board, "rect", { ...square, class: "cell" });
    return shape(board, "rect", { ...square, class: "heat" });
  });
  const trail = shape(board, "polyline", { class: "trail" });
  const pieces = shape(board, "g");
  const robot = shape(board, "rect", { class: "robot", x: -0.4, y: -0.4, width: 0.8, height: 0.8, rx: 0.2 });

  return (move) => {
    const walked = scene.robot.slice(0, move + 1);
    const { x, y } = place(walked[move]);
    robot.style.transform = `translate(${x}px, ${y}px)`;
    trail.setAttribute("points", walked.slice(-TRAIL).map((cell) => `${place(cell).x},${place(cell).y}`).join(" "));

    const lying = scene.pieces.filter((piece) => piece.from <= move && move < piece.until);
    pieces.replaceChildren();
    for (const { cell, old } of lying) {
      shape(pieces, "circle", { class: move < old ? "piece new" : "piece", cx: place(cell).x, cy: place(cell).y, r: 0.27 });
    }
    const visits = heat.map(() => 0);
    for (const cell of heatMap ? walked : []) visits[cell]++;
    const most = Math.max(1, ...visits);
    heat.forEach((square, cell) => square.setAttribute("opacity", String((0.8 * visits[cell]) / most)));
    board.setAttribute("aria-label", say("board", { row: y, column: x, pieces: lying.length }));

    return [
      say("lost", { overlap: scene.overlap[move], left: scene.left[move] }),
      say("wasted", { count: scene.wasted.filter((wasted) => wasted < move).length }),
      ...(heatMap ? [say("visits", { count: most })] : []),
    ];
  };
}

/**
 * Draws a sign around the origin of `parent`, in place of what it held.
 * @param {Element} parent
 * @param {Sign} sign
 */
function drawSign(parent, sign) {
  parent.replaceChildren();
  const group = shape(parent, "g", { class: "sign" });
  group.style.color = sign.colour ?? "";
  if (sign.path !== null) shape(group, "path", { d: sign.path });
  if (sign.emoji !== null) shape(group, "text", {}, sign.emoji);
  if (sign.shows_character) shape(group, "text", { class: group.hasChildNodes() ? "over" : "" }, sign.character);
  // With no font for them, all emoji are the same empty box.
  else if (sign.emoji !== null) shape(group, "text", { class: "corner", x: 0.33, y: 0.31 }, sign.character);
}

/**
 * @param {SVGElement} board
 * @param {HTMLElement} legend
 * @param {CustomScene} scene
 * @returns {BoardPainter}
 */
function addCustomBoard(board, legend, scene) {
  const { rows, cols, changes } = scene;
  frameBoard(board, rows, cols);
  const cells = Array.from({ length: rows * cols }, (_, cell) => {
    const [x, y] = [cell % cols, Math.floor(cell / cols)];
    shape(board, "rect", { class: "cell", x: x - 0.5, y: y - 0.5, width: 1, height: 1 });
    return shape(board, "g", { transform: `translate(${x} ${y})` });
  });
  legend.hidden = scene.legend.length === 0;
  for (const sign of scene.legend) {
    const entry = legend.appendChild(document.createElement("li"));
    drawSign(shape(entry, "svg", { viewBox: "-.5 -.5 1 1", "aria-hidden": "true" }), sign);
    entry.append(sign.name ?? "");
    entry.appendChild(document.createElement("code")).textContent = sign.character;
  }

  const signs = new Map(scene.signs.map((sign) => [sign.symbol, sign]));
  /** @type {(Sign | undefined)[]} */
  const drawn = [];
  return (move) => {
    const symbols = new Uint8Array(cells.length);
    for (const [position, cell, symbol] of changes) {
      if (position > move) break;
      symbols[cell] = symbol;
    }
    const isKept = scene.cut_at === null || move < scene.cut_at;
    board.style.visibility = isKept ? "" : "hidden";
    symbols.forEach((symbol, cell) => {
      const sign = signs.get(symbol);
      if (sign !== undefined && sign !== drawn[cell]) drawSign(cells[cell], sign);
      drawn[cell] = sign;
    });
    const rowAsText = (/** @type {number} */ row) => drawn.slice(row * cols, (row + 1) * cols).map((sign) => sign?.character).join("");
    board.setAttribute("aria-label", say("customBoard", { rows: Array.from({ length: rows }, (_, row) => rowAsText(row)).join("\n") }));
    return isKept ? [] : [say("notKept")];
  };
}

/**
 * Draws the labels of one move into `layer`, in place of what it held.
 * @param {Element} layer
 * @param {Mark[]} marks
 */
function drawMarks(layer, marks) {
  layer.replaceChildren();
  for (const [row, col] of marks) shape(layer, "rect", { x: col - 0.46, y: row - 0.46, width: 0.92, height: 0.92, rx: 0.12 });
  // After all the frames, since a long text reaches over its neighbours.
  for (const [row, col, text] of marks) shape(layer, "text", { x: col, y: row + 0.22, class: [...text].length > 3 ? "long" : "" }, text);
}

/**
 * Adds a match to the page.
 * @param {Timeline} timeline
 * @returns {(move: number) => void} what draws it at a move
 */
function addMatch(timeline) {
  const section = find(".match", HTMLElement, document.importNode(find("#match", HTMLTemplateElement).content, true));
  find("#charts", HTMLElement).before(section);
  /** @param {string} name */
  const part = (name) => find(`.${name}`, HTMLElement, section);
  part("name").textContent = timeline.name;
  part("fault").textContent = timeline.fault;
  part("output").hidden = Object.keys(timeline.output).length === 0;
  const lineCounts = Object.values(timeline.output).map((text) => text.trimEnd().split("\n").length);
  part("output").style.setProperty("--lines", String(lineCounts.reduce((most, lines) => Math.max(most, lines), 2)));

  const board = find(".board", SVGElement, section);
  const { scene } = timeline;
  const paintBoard = scene.kind === "robot" ? addRobotBoard(board, scene) : addCustomBoard(board, part("legend"), scene);
  const marks = shape(board, "g", { class: "marks" });
  const lastMarked = Object.keys(timeline.marks).map(Number).at(-1) ?? 0;

  return (wanted) => {
    const move = Math.min(wanted, lastMove(timeline));
    const burnt = timeline.fuel?.slice(0, move + 1).reduce((sum, fuel) => sum + fuel);
    part("score").textContent = String(timeline.score[move]);
    part("figures").textContent = [
      ...paintBoard(move),
      ...(timeline.has_dropped_marks && move + 1 >= lastMarked ? [say("marksDropped")] : []),
      burnt === undefined ? say("native") : say("fuel", { used: rounded(burnt, "long"), limit: rounded(timeline.allowance, "long") }),
    ].join(" · ");
    drawMarks(marks, timeline.marks[move + 1] ?? []);
    const isOver = move === lastMove(timeline) && timeline.fault === null;
    part("which").textContent = isOver ? say("ended") : say("nextMove", { number: move + 1 });
    part("returned").textContent = timeline.answers[timeline.returned[move]] ?? "";
    // What start-up printed comes before the first move's.
    const calls = move === 0 ? [0, 1] : [move + 1];
    part("output").textContent = calls.map((call) => timeline.output[call] ?? "").join("");
    part("fault").hidden = timeline.fault === null || move < lastMove(timeline);
  };
}

/**
 * Plots each line that there is. If one goes below 0, then 0 is in the middle.
 * @param {string} id
 * @param {(number[] | null)[]} lines
 * @returns {(move: number) => void} what moves its cursor
 */
function addChart(id, lines) {
  const chart = find(id, SVGElement);
  const { left, width, top, height } = PLOT;
  const values = lines.flatMap((line) => line ?? []);
  const highest = values.reduce((most, value) => Math.max(most, Math.abs(value)), 1);
  const unit = Math.max(2, 10 ** Math.floor(Math.log10(highest)));
  const ceiling = Math.ceil(highest / unit) * unit;
  const floor = values.some((value) => value < 0) ? -ceiling : 0;
  /** @param {number} move */
  const x = (move) => left + (width * move) / Math.max(1, last);
  for (const share of [0, 0.5, 1]) {
    const y = top + height * (1 - share);
    shape(chart, "line", { class: "rule", x1: left, x2: left + width, y1: y, y2: y });
    shape(chart, "text", { x: left - 6, y: y + 4, "text-anchor": "end" }, rounded(floor + (ceiling - floor) * share, "short"));
    shape(chart, "text", { x: x(Math.round(last * share)), y: 166, "text-anchor": "middle" }, String(Math.round(last * share)));
  }
  lines.forEach((line, index) => {
    const points = (line ?? []).map((value, move) => `${x(move).toFixed(1)},${(top + (height * (ceiling - value)) / (ceiling - floor)).toFixed(1)}`);
    shape(chart, "polyline", { class: index ? "series second" : "series", points: points.join(" ") });
  });
  chart.addEventListener("click", (event) => {
    const box = chart.getBoundingClientRect();
    stopAt(((((event.clientX - box.left) / box.width) * 440 - left) / width) * last);
  });
  const cursor = shape(chart, "line", { class: "cursor", y1: top, y2: top + height });
  return (move) => cursor.setAttribute("transform", `translate(${x(move)})`);
}

/**
 * By how much the first of two matches leads after a move.
 * @param {number} move
 */
function leadAt(move) {
  const [left, right] = timelines.map((timeline) => timeline.score[Math.min(move, lastMove(timeline))]);
  return left - right;
}

const isPair = timelines.length === 2;
const painters = [
  ...timelines.map(addMatch),
  addChart("#score-chart", timelines.map((timeline) => timeline.score)),
  ...(isPair ? [addChart("#gap-chart", [Array.from({ length: last + 1 }, (_, move) => leadAt(move))])] : []),
  addChart("#fuel-chart", timelines.map((timeline) => timeline.fuel)),
];

/** @returns {number | undefined} */
function nextWasted() {
  return timelines.flatMap(({ scene }) => (scene.kind === "robot" ? scene.wasted : [])).sort((a, b) => a - b).find((move) => move > position);
}

/** @returns {number | undefined} */
function nextFault() {
  const faults = timelines.filter((timeline) => timeline.fault !== null).map(lastMove).sort((a, b) => a - b);
  return faults.find((move) => move > position) ?? faults[0];
}

function draw() {
  const move = Math.floor(position);
  for (const paint of painters) paint(move);
  scrubber.value = String(move);
  if (document.activeElement !== moveBox) moveBox.value = String(move);
  button("play").textContent = say(playing ? "pause" : "play");
  button("heat").setAttribute("aria-pressed", String(heatMap));
  button("wasted").disabled = nextWasted() === undefined;
  if (isPair) {
    const lead = leadAt(move);
    find("#gap", HTMLElement).textContent = lead === 0 ? say("tied") : say(lead > 0 ? "leftLeads" : "rightLeads", { gap: Math.abs(lead) });
  }
}

/** @param {number | undefined} move */
function stopAt(move) {
  if (move === undefined || Number.isNaN(move)) return;
  position = Math.max(0, Math.min(last, Math.floor(move)));
  playing = false;
  draw();
}

/** @param {number} steps */
function changeSpeed(steps) {
  speed.selectedIndex = Math.max(0, Math.min(speed.length - 1, speed.selectedIndex + steps));
}

/** @type {Record<string, () => void>} */
const actions = {
  play() {
    if (position >= last) position = 0;
    playing = !playing;
    draw();
  },
  back: () => stopAt(position - 1),
  forward: () => stopAt(position + 1),
  wasted: () => stopAt(nextWasted()),
  fault: () => stopAt(nextFault()),
  heat() {
    heatMap = !heatMap;
    draw();
  },
};

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  " ": actions.play,
  ArrowLeft: actions.back,
  ArrowRight: actions.forward,
  Home: () => stopAt(0),
  End: () => stopAt(last),
  "+": () => changeSpeed(1),
  "=": () => changeSpeed(1),
  "-": () => changeSpeed(-1),
  g: () => moveBox.focus(),
  w: actions.wasted,
  f: actions.fault,
  h: actions.heat,
};

for (const [id, action] of Object.entries(actions)) button(id).addEventListener("click", action);
scrubber.max = moveBox.max = String(last);
scrubber.addEventListener("input", () => stopAt(scrubber.valueAsNumber));
moveBox.addEventListener("focus", () => {
  stopAt(position);
  moveBox.select();
});
moveBox.addEventListener("input", () => stopAt(moveBox.valueAsNumber));
moveBox.addEventListener("blur", draw);
document.addEventListener("keydown", (event) => {
  if (event.target === moveBox) {
    if (event.key === "Enter" || event.key === "Escape") moveBox.blur();
    return;
  }
  // Space is how a keyboard presses the control that has the focus.
  const pressesControl = event.key === " " && (event.target instanceof HTMLButtonElement || event.target === speed);
  const action = keys[event.key];
  if (!action || pressesControl || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
});

find("main", HTMLElement).classList.toggle("two", isPair);
find("#lead", HTMLElement).hidden = !isPair;
find("#fuel", HTMLElement).hidden = timelines.every((timeline) => timeline.fuel === null);
button("fault").disabled = nextFault() === undefined;
draw();

if (frame !== null) {
  document.body.classList.add("framed");
  // The policy of the page around it forbids a `style` attribute, but not this.
  const { style } = /** @type {HTMLElement} */ (frame);
  new ResizeObserver(() => (style.height = `${document.body.offsetHeight}px`)).observe(document.body);
  // In a frame, `vh` is of the frame's own height.
  document.body.style.setProperty("--screen", `${parent.innerHeight}px`);
}

let lastFrame = performance.now();
/** @param {number} now */
function animate(now) {
  // A long gap is a tab that was out of sight.
  const seconds = Math.max(0, Math.min(0.25, (now - lastFrame) / 1000));
  lastFrame = now;
  if (playing) {
    const before = Math.floor(position);
    position = Math.min(last, position + seconds * Number(speed.value));
    playing = position < last;
    if (!playing || Math.floor(position) !== before) draw();
  }
  requestAnimationFrame(animate);
}
requestAnimationFrame(animate);
