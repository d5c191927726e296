// An ordinary Arcade game. Only `plugins`, at the very end, knows of Hydrant.

const MAP = [
  "..............................",
  "..............................",
  "..............................",
  "..............................",
  "..............................",
  ".........................=====",
  "....----.................#####",
  "..............................",
  "..............................",
  "..........----................",
  "..............................",
  "..............................",
  ".......===....................",
  ".......###....................",
  "=======###====================",
  "##############################",
  "##############################",
];
const [GRASS, EARTH, PLANK, BONE, LIFT, DOG] = [0, 1, 4, 6, 7, 9]; // frames of park.png
const TILES = { ".": -1, "=": GRASS, "#": EARTH, "-": PLANK };
const BONES = [
  { x: 80, y: 214 },
  { x: 192, y: 132 },
  { x: 96, y: 84 },
  { x: 448, y: 68 },
  { x: 460, y: 214 },
];
const HOME = { x: 40, y: 216 };
const buttons = new Buttons("left", "right", "up", "action");

function preload() {
  this.load.spritesheet("park", "park.png", { frameWidth: 16, frameHeight: 16 });
}

function create() {
  const { physics } = this;
  const scenery = addScenery(this);

  this.dog = physics.add.sprite(HOME.x, HOME.y, "park", DOG).setSize(14, 12).setOffset(1, 4);
  this.dog.setCollideWorldBounds(true);
  this.cat = physics.add.existing(this.add.rectangle(420, 218, 14, 10, 0x55506b));
  this.cat.body.setCollideWorldBounds(true).setVelocityX(40).pushable = false;
  this.balls = physics.add.group({ bounceX: 0.4, bounceY: 0.7, dragX: 80, collideWorldBounds: true });
  this.crates = physics.add.group({ dragX: 900, collideWorldBounds: true });
  for (const y of [216, 196, 176, 156])
    this.crates.add(this.add.rectangle(250, y, 14, 14, 0xd9a55b).setStrokeStyle(1, 0x7a5423));
  this.bones = physics.add.staticGroup(BONES.map(({ x, y }) => this.add.image(x, y, "park", BONE)));

  physics.add.collider([this.dog, this.cat, this.crates, this.balls], scenery);
  physics.add.collider(this.crates, this.crates);
  physics.add.collider([this.dog, this.cat], this.crates);
  physics.add.collider(this.dog, this.cat, meetCat);
  physics.add.overlap(this.dog, this.bones, (_, bone) => bone.destroy());

  this.before = { up: true, action: true };
}

function addScenery({ add, make, physics, tweens }) {
  const map = make.tilemap({ data: MAP.map((row) => [...row].map((it) => TILES[it])), tileWidth: 16, tileHeight: 16 });
  const ground = map.createLayer(0, map.addTilesetImage("park")).setCollision([GRASS, EARTH]);
  for (const plank of ground.filterTiles(({ index }) => index === PLANK)) plank.setCollision(false, false, true, false);

  const fence = physics.add.existing(add.rectangle(301, 204, 2, 40, 0x5c3d1e), true);
  const halves = [0, 1].map((half) => add.image(16 * half - 16, -3, "park", LIFT + half).setOrigin(0));
  const lift = physics.add.existing(add.container(368, 187, halves).setSize(32, 6));
  lift.body.setImmovable(true).setAllowGravity(false).setDirectControl(true);
  Object.assign(lift.body.checkCollision, { down: false, left: false, right: false });
  tweens.add({ targets: lift, y: 83, duration: 2500, ease: "Sine.inOut", yoyo: true, repeat: -1 });
  return [ground, fence, lift];
}

function meetCat(dog, cat) {
  if (dog.body.touching.down && cat.body.touching.up) {
    cat.destroy();
    dog.setVelocityY(-240);
  } else {
    dog.body.reset(HOME.x, HOME.y);
  }
}

function throwBall({ add, balls, dog }) {
  if (balls.getLength() === 12) balls.getChildren()[0].destroy();
  const ball = add.circle(dog.x, dog.y, 3, 0xe8402e);
  balls.add(ball);
  ball.body.setCircle(3).setVelocity(dog.flipX ? -1100 : 1100, -90);
}

function update() {
  const { dog, cat, bones, before, physics } = this;
  const { x, up, action } = buttons.read();
  this.before = { up, action };

  dog.setVelocityX(120 * x);
  if (x !== 0) dog.setFlipX(x < 0);
  if (up && (dog.body.blocked.down || dog.body.touching.down)) dog.setVelocityY(-335);
  if (action && !before.action) throwBall(this);
  if (cat.active && (cat.body.blocked.left || cat.body.touching.left)) cat.body.setVelocityX(40);
  if (cat.active && (cat.body.blocked.right || cat.body.touching.right)) cat.body.setVelocityX(-40);

  physics.world.drawDebug = physics.world.debugGraphic.visible = Page.showsOutlines;
  Page.say(bones.getLength() > 0 ? `Bones left: ${bones.getLength()}` : "Good dog! Jump to play again.");
  if (bones.getLength() === 0 && up && !before.up) this.scene.restart();
}

// The switch

const form = document.querySelector("form");
const choices = new URLSearchParams(location.search);
for (const select of form.elements) select.value = choices.get(select.name) ?? select.value;
form.onchange = () => form.submit();

const hydrant = { key: "hydrant", plugin: HydrantPhaser.HydrantPlugin, mapping: "hydrant" };
startPhaser(choices.get("phaser") === "3" ? "phaser3" : "phaser", () => ({
  width: 480,
  height: 272,
  backgroundColor: "#9fd8f5",
  scene: { preload, create, update },
  physics: { default: "arcade", arcade: { gravity: { y: 900 }, debug: true } },
  plugins: { scene: choices.get("physics") === "arcade" ? [] : [hydrant] },
}));
