// Runs in the browser. Gives each test a fresh scene in a real game, with or without the plugin, to step by hand.

const FRAME = 1000 / 60;

function boot(plugins) {
  return new Promise((resolve) => {
    const game = new Phaser.Game({
      type: Phaser.CANVAS,
      width: 400,
      height: 300,
      banner: false,
      audio: { noAudio: true },
      physics: { default: "arcade" },
      plugins: { scene: plugins },
      scene: {
        create() {
          this.textures.createCanvas("tiles", 64, 16);
          // After this frame, in which scenes can only be queued.
          setTimeout(() => {
            game.loop.stop();
            resolve(game);
          });
        },
      },
    });
  });
}

const games = {
  arcade: boot([]),
  hydrant: boot([{ key: "hydrant", plugin: HydrantPhaser.HydrantPlugin, mapping: "hydrant" }]),
};

function toolsFor(game, scene) {
  let now = 0;
  const step = (frames = 1, each = () => {}, milliseconds = FRAME) =>
    Array.from({ length: frames }, (_, frame) => {
      now += milliseconds;
      game.headlessStep(now, milliseconds);
      return each(frame);
    });
  const shape = (x, y, width, height, name) => scene.add.rectangle(x, y, width, height).setOrigin(0).setName(name);
  const box = (x, y, width = 16, height = 16, name = "box") =>
    scene.physics.add.existing(shape(x, y, width, height, name));
  return {
    game,
    scene,
    step,
    box,
    get physics() {
      return scene.physics;
    },
    wall: (x, y, width, height, name = "wall") => scene.physics.add.existing(shape(x, y, width, height, name), true),
    platform(x, y, width, height) {
      const platform = box(x, y, width, height, "platform");
      platform.body.setImmovable(true).setAllowGravity(false);
      return platform;
    },
    /** A digit is a tile of 16 pixels. */
    layer(rows, x = 0, y = 0) {
      const data = rows.map((row) => [...row].map((symbol) => (symbol === "." ? -1 : Number(symbol))));
      const map = scene.make.tilemap({ data, tileWidth: 16, tileHeight: 16 });
      return map.createLayer(0, map.addTilesetImage("tiles"), x, y);
    },
    at: ({ x, y }) => [x, y].map((value) => Math.round(value * 100) / 100 + 0),
    sides: (flags) => ["up", "down", "left", "right"].filter((side) => flags[side]).join(),
  };
}

globalThis.playOn = async (engine, script) => {
  const game = await games[engine];
  const scene = game.scene.add("test", {}, true);
  try {
    return script(toolsFor(game, scene));
  } finally {
    game.scene.isProcessing = false;
    game.scene.remove("test");
  }
};
