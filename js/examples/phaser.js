// Draws the game of park-game.js with Phaser, which here has no physics: each sprite just follows a body.
// To keep Arcade's way of writing a game, see arcade.js.

const [WIDTH, HEIGHT] = [480, 272];
const buttons = new Buttons("left", "right", "up", "down", "action");
const advance = Page.clock(() => park.tick(buttons.read()));
let park;

function preload() {
  this.load.spritesheet("park", "park.png", { frameWidth: 16, frameHeight: 16 });
}

function create() {
  this.cache.tilemap.add("park", { format: Phaser.Tilemaps.Formats.TILED_JSON, data: TileMaps.park });
  const map = this.make.tilemap({ key: "park" });
  const tileset = map.addTilesetImage(map.tilesets[0].name, "park");
  for (const index of map.layers.keys()) map.createLayer(index, tileset);

  this.images = park.sprites().map(() => this.add.image(0, 0, "park").setOrigin(0));
  this.outlines = this.add.graphics();
}

function update(now) {
  advance(now);
  const view = park.view(WIDTH, HEIGHT);
  this.cameras.main.setScroll(view.x, view.y);

  const sprites = park.sprites();
  for (const [index, image] of this.images.entries()) {
    const sprite = sprites[index];
    image.setVisible(sprite !== undefined);
    if (sprite) image.setFrame(sprite.frame).setPosition(sprite.x, sprite.y);
  }

  this.outlines.clear();
  for (const { border, color } of Page.showsOutlines ? Paint.outlinesOf(park.world, view) : [])
    this.outlines.lineStyle(1, Phaser.Display.Color.ValueToColor(color).color).strokePoints(border, true, true);
  Page.say(park.status);
}

startPhaser("phaser", () => {
  park = new ParkGame();
  return { width: WIDTH, height: HEIGHT, backgroundColor: park.level.background, scene: { preload, create, update } };
});
