// What every page does besides its game: keep time, say how things stand, and show what went wrong.

globalThis.Page = {
  TICKS_PER_SECOND: 60,

  say(text) {
    const output = document.querySelector("output");
    if (output.value !== text) output.value = text;
  },

  /** Shows an error, or with none, clears the last. */
  complain(error) {
    const alert = document.querySelector("[role=alert]");
    alert.textContent = error?.message ?? "";
    if (error) alert.scrollIntoView({ block: "nearest" });
  },

  /** Runs something, and shows what it throws. A page opened from disk is not told its uncaught errors. */
  attempt(action) {
    try {
      action();
      return true;
    } catch (error) {
      Page.complain(error);
      console.warn(error);
      return false;
    }
  },

  get showsOutlines() {
    return document.querySelector("#outlines").checked;
  },

  /** Gives a function that is told the time of each frame, and plays as many whole ticks as are due. */
  clock(tick) {
    let last;
    // Half a tick, so that frames that come a little early or late still play one tick each.
    let owed = 0.5;
    return (now) => {
      owed += (Math.min(now - (last ?? now), 100) / 1000) * Page.TICKS_PER_SECOND;
      last = now;
      for (; owed >= 1; owed--) tick();
    };
  },

  /** Plays at the same speed on any screen, until something throws. */
  loop(tick, draw) {
    const advance = Page.clock(tick);
    requestAnimationFrame(function frame(now) {
      const isWell = Page.attempt(() => {
        advance(now);
        draw();
      });
      if (isWell) requestAnimationFrame(frame);
    });
  },
};
