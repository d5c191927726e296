// A ball that bounces, bricks as a tile grid, and a pit that is a sensor.

const SCREEN = { x: 0, y: 0, width: 480, height: 320 };
const [BALL_SPEED, PADDLE_SPEED] = [4.4, 5.7]; // pixels a tick
const LEAST_RISE = 0.4 * BALL_SPEED;
const [COLUMNS, ROWS] = [12, 5];

const world = new Hydrant.World();
const walls = [
  [0, 400],
  [0, 0],
  [480, 0],
  [480, 400],
];
world.addSolid({ polyline: walls });
const pit = world.addSensor({ x: 0, y: 330, width: 480, height: 10 });
const tiles = Array.from({ length: ROWS }, () => Array(COLUMNS).fill(1));
const bricks = world.addSolid({ x: 0, y: 40, tiles, cellSize: { x: 40, y: 14 } });
const paddle = world.addActor({ x: 240, y: 300, width: 72, height: 14, capsule: true });
// The paddle pushes a ball that it runs into.
const ball = world.addActor({ x: 240, y: 288, radius: 5, pushable: true });
const start = world.clone();

const canvas = document.querySelector("canvas");
const buttons = new Buttons("left", "right", "up", "action");
const finger = new Finger(canvas, SCREEN.width);

let velocity; // undefined until the serve
let bricksLeft = COLUMNS * ROWS;
let ballsLeft = 3;
let wasPressing = false;

function tick() {
  const { x, up, action } = buttons.read();
  const touch = finger.read();
  const isPressing = up || action || touch !== undefined;
  const isNewPress = isPressing && !wasPressing;
  wasPressing = isPressing;
  if (bricksLeft === 0 || ballsLeft === 0) {
    if (isNewPress) playAgain();
    return;
  }

  const steer = touch ? Math.max(-1, Math.min((touch.x - paddle.x) / PADDLE_SPEED, 1)) : x;
  paddle.moveBy(steer * PADDLE_SPEED, 0);
  if (velocity) {
    fly();
  } else {
    ball.teleport(paddle.x, paddle.bounds.y - ball.height / 2);
    if (isNewPress) velocity = aim(steer || 0.4);
  }
  for (const { kind, sensor } of world.events()) {
    if (kind === "enter" && sensor === pit) [velocity, ballsLeft] = [undefined, ballsLeft - 1];
  }
}

function fly() {
  // One move makes every bounce on its way, however fast the ball is, and `clip` turns the velocity with it.
  const moved = ball.moveBy(velocity.x, velocity.y, { response: "bounce" });
  velocity = steepen(moved.clip(velocity));
  for (const { body, cell, normal } of moved.contacts) {
    if (body === paddle && normal.y < 0) velocity = aim((2 * (ball.x - paddle.x)) / paddle.width);
    // One move can hit a brick twice.
    if (body === bricks && bricks.tile(cell.column, cell.row) === 1) {
      bricks.setTile(cell.column, cell.row, 0);
      bricksLeft--;
    }
  }
}

/** Upward, leaning by -1 for the far left to 1 for the far right. */
function aim(lean) {
  return { x: BALL_SPEED * Math.sin(lean), y: -BALL_SPEED * Math.cos(lean) };
}

/** A glance off a corner can leave the ball nearly level, and it would take minutes to come back. */
function steepen({ x, y }) {
  if (Math.abs(y) >= LEAST_RISE) return { x, y };
  const across = Math.sqrt(BALL_SPEED ** 2 - LEAST_RISE ** 2);
  return { x: x < 0 ? -across : across, y: y < 0 ? -LEAST_RISE : LEAST_RISE };
}

function playAgain() {
  world.cloneFrom(start);
  [velocity, bricksLeft, ballsLeft] = [undefined, COLUMNS * ROWS, 3];
}

const pen = Paint.pen(canvas, SCREEN.width);
const ROW_COLORS = ["#d9382e", "#e8833a", "#e9c84a", "#69b85c", "#4a90d9"];

function draw() {
  pen.fillStyle = pen.strokeStyle = "#1d2330";
  pen.fillRect(0, 0, SCREEN.width, SCREEN.height);
  for (const { part, border } of world.outlines(SCREEN)) {
    pen.fillStyle = part.cell ? ROW_COLORS[part.cell.row] : "#f4f1e8";
    Paint.trace(pen, border);
    pen.fill();
    pen.stroke();
  }
  if (Page.showsOutlines) Paint.outlines(pen, world, SCREEN);

  const ending = bricksLeft === 0 ? "You win." : ballsLeft === 0 ? "Game over." : "";
  Page.say(ending ? `${ending} Press up, or tap, to play again.` : `Bricks: ${bricksLeft}. Balls: ${ballsLeft}.`);
}

Page.loop(tick, draw);
