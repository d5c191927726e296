// The smallest game: something solid, and someone who walks into it.

const world = new Hydrant.World();
const hydrant = world.addSolid({ x: 240, y: 130, width: 32, height: 48, userData: "the hydrant" });
const dog = world.addActor({ x: 60, y: 140, width: 48, height: 32 });
const fence = [
  [8, 8],
  [472, 8],
  [472, 312],
  [8, 312],
  [8, 8],
];
world.addSolid({ polyline: fence, userData: "the fence" });

const SPEED = 3; // pixels a tick
const FREE = "Nothing is in the way.";
const canvas = document.querySelector("canvas");
const buttons = new Buttons("left", "right", "up", "down");
const finger = new Finger(canvas, 480);
let facing = 1;

function tick() {
  const { x, y } = heading(dog, buttons.read(), finger.read());
  if (x === 0 && y === 0) return;
  // This one call does all the blocking: the dog goes as far as it can, then slides along what it met.
  const moved = dog.moveBy(x * SPEED, y * SPEED);

  facing = Math.sign(x) || facing;
  Page.say(describe(moved));
}

function describe({ contacts, touching }) {
  if (contacts.length === 0) return FREE;
  const isInCorner = (touching.left || touching.right) && (touching.top || touching.bottom);
  return `Blocked by ${isInCorner ? "a corner of " : ""}${contacts[0].body.userData}.`;
}

const pen = Paint.pen(canvas, 480);

function draw() {
  pen.fillStyle = "#b58b5a";
  pen.fillRect(0, 0, 480, 320);
  pen.fillStyle = "#a5d68a";
  pen.fillRect(8, 8, 464, 304);
  Paint.picture(pen, Paint.HYDRANT, hydrant);
  Paint.picture(pen, Paint.DOG, dog, facing);
  if (Page.showsOutlines) Paint.outlines(pen, world, { x: 0, y: 0, width: 480, height: 320 });
}

Page.say(FREE);
Page.loop(tick, draw);
