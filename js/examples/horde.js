// A thousand cats find their way to the dog, and flow round the walls and each other.

const FIELD = { x: 0, y: 0, width: 960, height: 640 };
const [WALLS, CATS, DOG] = [1, 2, 4];
const [DOG_SPEED, CAT_SPEED, BALL_SPEED] = [3, 0.9, 12]; // pixels a tick
const [MOST_CATS, CAT_RADIUS, BALL_RADIUS, BARK_RADIUS] = [1000, 5, 3, 130];
const [BARK_TICKS, SAFE_TICKS] = [120, 90];

class Horde {
  world = new Hydrant.World();
  paths = new Hydrant.Pathfinder(this.world);
  cats = new Set();
  balls = [];
  /** The last bark: `{ x, y, tick }`. */
  bark;
  lastBite = -SAFE_TICKS;
  lives = 3;
  score = 0;
  ticks = 0;
  facing = 1;
  #arrivals = 0;

  constructor() {
    const { world } = this;
    const corners = [0, 1, 2, 3, 0].map((corner) => [corner % 3 ? FIELD.width : 0, corner > 1 ? FIELD.height : 0]);
    world.addSolid({ polyline: corners });
    // A yard with a gate in each side, and trees outside it.
    for (const x of [280, 510]) for (const y of [170, 454]) world.addSolid({ x, y, width: 170, height: 16 });
    for (const x of [280, 664]) for (const y of [186, 350]) world.addSolid({ x, y, width: 16, height: 104 });
    for (const x of [140, 820]) for (const y of [130, 320, 510]) world.addSolid({ x, y, radius: 34 });
    for (const y of [80, 560]) world.addSolid({ x: 480, y, width: 160, height: 28, capsule: true, rotated: 12 });
    this.dog = world.addActor({ x: 480, y: 320, radius: 13, layer: DOG, mask: WALLS });
    this.#letIn(400);
  }

  tick(way, barks) {
    this.ticks++;
    this.dog.moveBy(way.x * DOG_SPEED, way.y * DOG_SPEED);
    this.facing = Math.sign(way.x) || this.facing;
    this.#letIn(2);
    this.#chase();
    if (this.ticks % 3 === 0) this.#throwBall();
    this.balls = this.balls.filter((ball) => this.#fly(ball));
    if (barks && this.canBark) this.#scare();

    if (!this.isSafe && this.dog.probe(0, 0, { mask: CATS }).length > 0) {
      this.lives--;
      this.lastBite = this.ticks;
      this.#scare();
    }
  }

  get canBark() {
    return !this.bark || this.ticks - this.bark.tick >= BARK_TICKS;
  }

  get isSafe() {
    return this.ticks - this.lastBite < SAFE_TICKS;
  }

  /** Cats come in all along the fence. Their mask leaves out other cats, so the crowd keeps them apart softly. */
  #letIn(count) {
    for (let left = Math.min(count, MOST_CATS - this.cats.size); left > 0; left--) {
      const along = (this.#arrivals++ * 0.618034) % 1;
      const [side, isFar] = [this.#arrivals % 4, this.#arrivals % 2];
      const [u, v] = side < 2 ? [along, isFar] : [isFar, along];
      const at = { x: 10 + u * (FIELD.width - 20), y: 10 + v * (FIELD.height - 20) };
      if (Math.hypot(at.x - this.dog.x, at.y - this.dog.y) < BARK_RADIUS) continue;
      this.cats.add(this.world.addActor({ ...at, radius: CAT_RADIUS, layer: CATS, mask: WALLS }));
    }
  }

  #chase() {
    const cats = [...this.cats];
    const { x, y } = this.dog.position;
    const deltas = [];
    for (const cat of cats) {
      const way = this.paths.toward(cat, x, y);
      deltas.push(way.x * CAT_SPEED, way.y * CAT_SPEED);
    }
    this.world.moveCrowd(cats, deltas);
  }

  #throwBall() {
    const { x, y } = this.dog.position;
    const target = this.world.nearest(x, y, 250, { mask: CATS });
    if (!target) return;
    const angle = Math.atan2(target.body.y - y, target.body.x - x);
    this.balls.push({ x, y, radius: BALL_RADIUS, dx: BALL_SPEED * Math.cos(angle), dy: BALL_SPEED * Math.sin(angle) });
  }

  /** A ball needs no body: a cast finds the first thing on its way. Gives whether it flies on. */
  #fly(ball) {
    const hit = this.world.castShape(ball, ball.dx, ball.dy, { mask: WALLS | CATS });
    if (hit) this.#sendHome(hit.body);
    ball.x += ball.dx;
    ball.y += ball.dy;
    return !hit;
  }

  /** A bark reaches the cats that no wall hides. */
  #scare() {
    const { x, y } = this.dog.position;
    this.bark = { x, y, tick: this.ticks };
    for (const { body } of this.world.inShape({ x, y, radius: BARK_RADIUS }, { mask: CATS })) {
      if (!this.world.castRay(x, y, body.x - x, body.y - y, { mask: WALLS })) this.#sendHome(body);
    }
  }

  #sendHome(body) {
    if (!this.cats.delete(body)) return;
    body.remove();
    this.score++;
  }
}

const canvas = document.querySelector("canvas");
const buttons = new Buttons("left", "right", "up", "down", "action");
const finger = new Finger(canvas, FIELD.width);
let horde = new Horde();
let wasBarking = false;

function tick() {
  const input = buttons.read();
  const way = heading(horde.dog, input, finger.read());
  if (horde.lives > 0) horde.tick(way, input.action);
  else if (input.action && !wasBarking) horde = new Horde();
  wasBarking = input.action;
}

const pen = canvas.getContext("2d");

function circles(color, radius, centers) {
  pen.fillStyle = color;
  for (const { x, y } of centers) {
    pen.beginPath();
    pen.arc(x, y, radius, 0, 2 * Math.PI);
    pen.fill();
  }
}

function draw() {
  const { world, dog, cats, balls, bark, ticks, lives, score } = horde;
  pen.fillStyle = "#a5d68a";
  pen.fillRect(0, 0, FIELD.width, FIELD.height);
  if (lives > 0 && bark && ticks - bark.tick < 12) circles("#ffffff80", BARK_RADIUS, [bark]);
  pen.fillStyle = "#6b4f2e";
  for (const { border } of world.outlines(FIELD, { mask: WALLS })) {
    Paint.trace(pen, border);
    pen.fill();
  }
  circles("#55506b", CAT_RADIUS, cats);
  circles("#e8402e", BALL_RADIUS, balls);
  if (!horde.isSafe || ticks % 10 < 5 || lives === 0) Paint.picture(pen, Paint.DOG, dog, horde.facing);
  if (Page.showsOutlines) Paint.outlines(pen, world, FIELD);

  const playing = `Cats: ${cats.size}. Sent home: ${score}. Lives: ${lives}.${horde.canBark ? " Bark!" : ""}`;
  Page.say(lives > 0 ? playing : `The cats win, after ${score} were sent home. Bark to play again.`);
}

Page.loop(tick, draw);
