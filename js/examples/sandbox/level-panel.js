// Opens a level from the files that the sandbox is given, and lets its rules be changed.

globalThis.LevelPanel = class {
  static ROLES = ["solid", "oneWay", "sensor"];
  /** What is worth reading in a folder. */
  static PARTS = /\.(tmx|tmj|tsx|tsj|tx|tj|world|xml|json|ldtk|ldtkl|png|jpe?g|gif|bmp|webp)$/i;

  #files = new Files();
  #scene;
  #fields;
  #onOpen;
  /** A map that could not be opened for want of a file: `{ path, missing }`. */
  #waiting;

  /** `onOpen` is called with each level that the scene has taken. */
  constructor(scene, fields, onOpen) {
    [this.#scene, this.#fields, this.#onOpen] = [scene, fields, onOpen];
    const attempt = (action) => () => {
      Page.complain();
      Page.attempt(action);
      this.#showChoice();
    };
    fields.map.onchange = attempt(() => this.#open(fields.map.value));
    fields.room.onchange = attempt(() => this.#open(scene.map.path, fields.room.value || undefined));
    fields.apply.onclick = attempt(() => this.#use({ ...scene.map, rules: this.#typedRules() }));

    for (const chooser of [fields.files, fields.folder]) {
      chooser.onchange = async () => {
        const isWanted = ({ name }) => chooser === fields.files || LevelPanel.PARTS.test(name);
        await this.#take([...chooser.files].filter(isWanted));
        // So that the same file can be chosen again, once it has been mended.
        chooser.value = "";
        chooser.blur();
      };
    }
    const hasFiles = ({ dataTransfer }) => dataTransfer.types.includes("Files");
    addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
    addEventListener("drop", (event) => {
      if (!hasFiles(event)) return;
      event.preventDefault();
      // A page opened from disk may not look inside a folder that is dropped on it.
      const { items, files } = event.dataTransfer;
      const hasFolder = [...items].some((item) => item.webkitGetAsEntry()?.isDirectory);
      if (hasFolder) Page.complain(new Error('Drop files, or choose their folder under "Files".'));
      else this.#take([...files]);
    });
  }

  async #take(files) {
    Page.complain();
    try {
      const paths = await this.#files.add(files);
      const { map } = this.#scene;
      if (paths.length > 0) this.#openFirst(this.#likelyMaps(paths));
      else if (map) this.#use(map);
      else throw new Error("Drop a map too: a .tmx, .tmj, .json or .ldtk file.");
    } catch (error) {
      Page.complain(error);
    }
    this.#showChoice();
  }

  #likelyMaps(paths) {
    const named = paths.filter((path) => /\.(tmx|tmj|ldtk)$/i.test(path));
    if (named.length > 0) return named;
    const isAwaited = paths.some((path) => Files.nameOf(path) === this.#waiting?.missing);
    return isAwaited ? [this.#waiting.path] : paths;
  }

  /** A `.json` file may be a map or a tileset, so each is tried. If none opens, the error is the likeliest map's. */
  #openFirst(paths) {
    const errors = [];
    // Browsers list a folder in any order.
    for (const path of paths.sort()) {
      try {
        this.#open(path);
        this.#fields.map.replaceChildren(...paths.map((it) => new Option(it, it)));
        return;
      } catch (error) {
        errors.push(error);
      }
    }
    throw errors.find(({ kind }) => kind === "read") ?? errors[0];
  }

  #open(path, room) {
    const read = (wanted) => {
      const bytes = this.#files.bytes(wanted);
      if (bytes) return bytes;
      this.#waiting = { path, missing: Files.nameOf(wanted) };
      throw new Error("drop this file here too");
    };
    const level = HydrantLevels.Level.load(path, read, { level: room });
    this.#use({ level, path, room, rules: level.conventions() });
    this.#waiting = undefined;

    const fields = this.#fields;
    for (const role of LevelPanel.ROLES) fields[role].value = this.#scene.map.rules[role].join("\n");
    fields.room.replaceChildren(new Option("All", ""), ...level.levelNames.map((name) => new Option(name, name)));
    document.querySelector("#level").hidden = false;
    this.#onOpen(level);
  }

  #use(map) {
    const { level, path } = map;
    const images = level.images.map((image) => this.#files.picture(image.path));
    this.#scene.setMap({ ...map, images });

    const { placed } = this.#scene.map;
    const unseen = level.images.filter((_, index) => !images[index]).map((image) => Files.nameOf(image.path));
    const more = unseen.length > 3 ? ` and ${unseen.length - 3} more` : "";
    const layers = level.layers.map(({ name }) => `"${name}"`).join(", ");
    const lines = [
      `Opened ${path}.`,
      !placed && `Nothing in it blocks yet, so give it a rule. Its layers are ${layers}.`,
      unseen.length > 0 && `To see its art, drop ${unseen.slice(0, 3).join(", ")}${more} here too.`,
      ...(placed ?? level).warnings.slice(0, 5),
    ];
    Page.say(lines.filter(Boolean).join("\n"));
  }

  #typedRules() {
    const lines = (role) => this.#fields[role].value.split("\n").map((line) => line.trim());
    return Object.fromEntries(LevelPanel.ROLES.map((role) => [role, lines(role).filter(Boolean)]));
  }

  /** Has the lists show what is open, which after an error is not what was picked. */
  #showChoice() {
    const { map, room } = this.#fields;
    map.value = this.#scene.map?.path;
    room.value = this.#scene.map?.room ?? "";
    map.parentElement.hidden = map.length < 2;
    room.parentElement.hidden = room.length < 3;
    for (const list of [map, room]) list.blur();
  }
};
