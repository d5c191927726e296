// Plays the scenarios, and the platformer of the example pages, and gives a checksum for each. It is bundled, and runs
// in Node and in each browser.

import * as Hydrant from "../../dist/hydrant.js";
import * as HydrantLevels from "../../dist/levels.js";
import "../../examples/park.js";
import "../../examples/park-game.js";
import { Stage } from "../scenario/stage.js";

async function playScenario(scenario) {
  const stage = await Stage.build(scenario);
  let sum = stage.world.checksum();
  for (const { ticks = 1, do: actions = [] } of scenario.step ?? []) {
    for (let tick = 0; tick < ticks; tick++) for (const action of actions) stage.perform(action);
    sum = BigInt.asUintN(64, 31n * sum + stage.world.checksum());
  }
  stage.world.free();
  return String(sum);
}

function playPark() {
  Object.assign(globalThis, { Hydrant, HydrantLevels });
  const { world, controller, dog } = new ParkGame();
  const trail = Array.from({ length: 1000 }, (_, tick) => {
    controller.update({ x: tick % 400 < 250 ? 1 : -1, jump: tick % 47 < 20, dash: tick % 131 === 0 });
    return dog.x + dog.y;
  });
  return [trail.reduce((sum, value) => sum + value), controller.state, world.checksum(), world.toBytes()].join();
}

export async function checksums(scenarios) {
  const sums = { park: playPark() };
  for (const [name, scenario] of Object.entries(scenarios)) sums[name] = await playScenario(scenario);
  return sums;
}
