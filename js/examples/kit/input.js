// Keys, buttons on the screen, and a finger. A tap counts even if it is over before the game looks.

globalThis.Buttons = class {
  static KEYS = {
    left: ["ArrowLeft", "KeyA"],
    right: ["ArrowRight", "KeyD"],
    up: ["ArrowUp", "KeyW"],
    down: ["ArrowDown", "KeyS"],
    action: ["Space"],
  };

  /** The button that each key or pointer is holding. */
  #held = new Map();
  #pressed = new Set();

  /** Listens for the keys of these buttons, and for touches on any element whose `data-button` names one. */
  constructor(...names) {
    addEventListener("keydown", (event) => {
      const name = names.find((name) => Buttons.KEYS[name].includes(event.code));
      // Shortcuts are the browser's, and on a Mac they hide the release of other keys.
      if (event.altKey || event.ctrlKey || event.metaKey) return this.#held.clear();
      if (!name || Buttons.#isForControl(event)) return;
      event.preventDefault();
      this.#press(event.code, name);
    });
    addEventListener("keyup", (event) => this.#held.delete(event.code));
    for (const leaving of ["blur", "contextmenu"]) addEventListener(leaving, () => this.#held.clear());
    // A control that has been clicked gives the keys back to the game.
    addEventListener("pointerup", ({ target }) => {
      if (target.closest?.("label:has(input), button, summary")) setTimeout(() => document.activeElement.blur());
    });

    for (const button of document.querySelectorAll("[data-button]")) {
      button.onpointerdown = button.onpointerenter = ({ pointerId, buttons }) => {
        // Without the capture, a thumb can roll from one button to the next.
        if (button.hasPointerCapture(pointerId)) button.releasePointerCapture(pointerId);
        if (buttons) this.#press(pointerId, button.dataset.button);
      };
      button.onpointerup = button.onpointerleave = ({ pointerId }) => this.#held.delete(pointerId);
      button.oncontextmenu = (event) => {
        event.preventDefault();
        event.stopPropagation();
      };
    }
  }

  /** Call it once a tick. `x` and `y` are -1, 0 or 1. */
  read() {
    const active = new Set([...this.#held.values(), ...this.#pressed]);
    const [left, right, up, down, action] = Object.keys(Buttons.KEYS).map((name) => active.has(name));
    this.#pressed.clear();
    return { x: right - left, y: down - up, up, down, action };
  }

  #press(source, name) {
    if (this.#held.get(source) !== name) this.#pressed.add(name);
    this.#held.set(source, name);
  }

  static #isForControl({ target, code }) {
    const usesEveryKey = "textarea, select, input[type=radio], input[type=range]";
    return target.matches(code === "Space" ? `${usesEveryKey}, input, button, summary` : usesEveryKey);
  }
};

globalThis.Finger = class {
  #held;
  #tapped;

  /** Follows a finger, or a mouse whose button is down, on a canvas that is `width` wide in the game's units. */
  constructor(canvas, width) {
    const place = ({ offsetX, offsetY }) => {
      const scale = width / canvas.clientWidth;
      return { x: offsetX * scale, y: offsetY * scale };
    };
    canvas.onpointerdown = (event) => {
      if (event.button !== 0) return;
      canvas.setPointerCapture(event.pointerId);
      this.#held = this.#tapped = place(event);
    };
    canvas.onpointermove = (event) => {
      this.#held &&= place(event);
    };
    const lift = () => {
      this.#held = undefined;
    };
    canvas.onpointerup = canvas.onpointercancel = lift;
    addEventListener("blur", lift);
  }

  /** Call it once a tick. Gives where the finger is, if it is down. */
  read() {
    const place = this.#held ?? this.#tapped;
    this.#tapped = undefined;
    return place;
  }
};

/** A vector of length 1 or 0: toward the finger if there is one, and otherwise as the buttons say. */
globalThis.heading = (body, buttons, finger) => {
  const { x, y } = finger ? { x: finger.x - body.center.x, y: finger.y - body.center.y } : buttons;
  const length = Math.hypot(x, y);
  return length > (finger ? 10 : 0) ? { x: x / length, y: y / length } : { x: 0, y: 0 };
};
