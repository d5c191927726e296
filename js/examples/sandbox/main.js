// Joins the sandbox's parts to its form.

const form = document.querySelector("form");
const fields = form.elements;
const buttons = new Buttons("left", "right", "up", "down", "action");
const scene = new Scene();
const driver = new Driver(scene);
const view = new View(document.querySelector("canvas"));
const tools = new Tools(scene, view);

const bounds = () => scene.map?.level.bounds ?? { x: 0, y: 0, width: 480, height: 320 };

function readForm() {
  const speed = fields.speed.valueAsNumber;
  driver.configure({ sweeps: fields.blocking.value === "sweep", gravity: fields.gravity.checked, speed });
  tools.choose(fields.tool.value, fields.role.value);
  view.zoom = 2 ** fields.zoom.valueAsNumber;
  document.querySelector("#pace").textContent = `${speed} px a tick`;
  document.querySelector("#hint").textContent = Tools.HINTS[fields.tool.value];
}
form.oninput = readForm;
readForm();

new LevelPanel(scene, fields, (level) => {
  fields.gravity.checked = level.view === "side";
  const toFill = Math.min(480 / level.bounds.width, 320 / level.bounds.height);
  fields.zoom.value = Math.floor(4 * Math.log2(Math.max(12 / scene.dog.width, toFill))) / 4;
  fields.speed.value = scene.dog.width / 6;
  readForm();
  view.follow(scene.dog, bounds());
  view.canvas.scrollIntoView({ block: "nearest" });
});

// Contacts are of the scene as it was.
view.canvas.addEventListener("pointerdown", () => driver.contacts.splice(0));

fields.save.onclick = () => {
  const link = document.createElement("a");
  link.href = `data:application/toml;charset=utf-8,${encodeURIComponent(scenarioOf(scene, driver.wish))}`;
  link.download = "sandbox.toml";
  link.click();
  Page.say(`Saved.${scene.map ? " Put it beside the level." : ""} To check it: hydrant run sandbox.toml`);
};

function tick() {
  const { dog, world } = scene;
  const input = buttons.read();
  // Nothing here listens to sensors, but their events must be taken.
  while (world.nextEvent());
  if (tools.held?.kind === "actor") return;

  const account = driver.tick(input);
  if (!account) return;
  if (input.x || input.y) Page.say(account);
  const { y, height } = bounds();
  if (fields.gravity.checked && dog.y > y + height + 1000) {
    fields.gravity.checked = false;
    dog.teleport(dog.x, y + height / 2);
    dog.separate();
    readForm();
    Page.say("The dog fell out of the world, so gravity is off.");
  }
  if (!tools.held) view.follow(dog, bounds());
}

function draw() {
  view.draw(scene, {
    facing: driver.facing,
    contacts: fields.contacts.checked ? driver.contacts : [],
    rectangles: fields.blocking.value === "rectangle" ? driver.rectangles(view.region) : [],
    sketch: tools.sketch,
  });
}

Page.loop(tick, draw);
