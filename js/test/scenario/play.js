import { verify } from "./checks.js";
import { Stage } from "./stage.js";

/** Plays a parsed scenario, and throws at the first check that fails. */
export async function play(scenario, folder) {
  const stage = await Stage.build(scenario, folder);
  const names = (...bodies) => bodies.map((body) => stage.names.get(body));
  for (const [index, { ticks = 1, do: actions = [], always = [], expect = [] }] of (scenario.step ?? []).entries()) {
    const history = { events: [], starts: new Map() };
    const drain = () => {
      for (const { kind, body, sensor, tag } of stage.world.events())
        history.events.push({ kind, names: names(body, sensor), tag });
    };
    const noteStarts = () => {
      for (const check of [...always, ...expect]) {
        const body = stage.find(check.body);
        if (body?.exists && !history.starts.has(body)) history.starts.set(body, body.position);
      }
    };
    for (let tick = 1; tick <= ticks; tick++) {
      history.starts.clear();
      noteStarts();
      drain();
      for (const action of actions) {
        const moved = stage.perform(action);
        if (action.insert) noteStarts();
        drain();
        for (const { actor } of moved?.crushes ?? []) history.events.push({ kind: "crush", names: names(actor) });
      }
      for (const check of tick === ticks ? [...always, ...expect] : always)
        verify(stage, check, history, `step ${index + 1}, tick ${tick}`);
    }
  }
  return stage.world;
}
