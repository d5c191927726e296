// Starts Phaser on a page that may have been opened from disk.

/** Loads one of the checkout's own copies of Phaser, and makes a game with the settings that `configure` gives. */
globalThis.startPhaser = (folder, configure) => {
  const script = document.createElement("script");
  script.src = `../node_modules/${folder}/dist/phaser.min.js`;
  script.onerror = () => Page.complain(new Error('This page needs Phaser: run "npm install" in the js folder.'));
  script.onload = () => Page.attempt(start);
  document.head.append(script);

  function start() {
    const { scene, ...settings } = configure();
    const showingErrors = (method) =>
      function (...values) {
        if (!Page.attempt(() => method.apply(this, values))) this.game.pause();
      };
    globalThis.phaser = new Phaser.Game({
      parent: "game",
      banner: false,
      audio: { noAudio: true },
      input: { keyboard: false },
      // From disk, WebGL and Phaser's usual loader may not read images.
      type: Phaser.CANVAS,
      loader: { imageLoadType: "HTMLImageElement" },
      // `pixelArt` would also turn on `roundPixels`, with which a canvas draws each sprite too wide.
      antialias: false,
      roundPixels: false,
      scene: Object.fromEntries(Object.entries(scene).map(([name, method]) => [name, showingErrors(method)])),
      ...settings,
    });
  }
};
