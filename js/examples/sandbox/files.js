// The files that have been dropped on the sandbox, or chosen.

globalThis.Files = class {
  /** By path, the newest last. */
  #bytes = new Map();
  #pictures = new Map();

  static nameOf(path) {
    return path.split("/").at(-1);
  }

  /** Gives the paths of those that are not pictures. */
  async add(files) {
    const others = [];
    for (const file of files) {
      const path = file.webkitRelativePath || file.name;
      const isPicture = file.type.startsWith("image/");
      const store = isPicture ? this.#pictures : this.#bytes;
      const contents = isPicture ? URL.createObjectURL(file) : await file.arrayBuffer();
      store.delete(path);
      store.set(path, contents);
      if (!isPicture) others.push(path);
    }
    return others;
  }

  bytes(path) {
    return Files.#find(this.#bytes, path);
  }

  picture(path) {
    const src = Files.#find(this.#pictures, path);
    return src && Object.assign(new Image(), { src });
  }

  /** A file that is dropped by itself comes without its folder, so its name is enough. */
  static #find(store, path) {
    return store.get(path) ?? [...store].findLast(([known]) => Files.nameOf(known) === Files.nameOf(path))?.[1];
  }
};
