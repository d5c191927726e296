// Writes the sandbox as a scenario file, which `hydrant run` checks and `hydrant play` shows. See docs/scenarios.md.

/** The scene as it stands, with one step in which the dog tries `wish`, and must end where the sweep puts it here. */
globalThis.scenarioOf = ({ dog, drawn, map }, wish) => {
  const { position, contacts } = dog.dryRun(wish.x, wish.y);
  const step = {
    do: [{ move: "dog", by: [wish.x, wish.y] }],
    expect: [{ body: "dog", position: [position.x, position.y], contacts: contacts.length }],
  };
  const dogKeys = { name: "dog", kind: "actor", ...shapeKeys(dog.bounds), platformer: dog.platformer && {} };
  const tables = [
    ["", { about: "Saved from the sandbox. The dog tries its last move again." }],
    ...(map?.placed ? [["[level]", levelKeys(map)]] : []),
    ["[[body]]", dogKeys],
    ...[...drawn].map((body) => ["[[body]]", bodyKeys(body)]),
    ["[[step]]", step],
  ];
  return `${tables.map(([heading, keys]) => [heading, ...tomlPairs(keys)].join("\n").trim()).join("\n\n")}\n`;
};

function levelKeys({ path, room, rules }) {
  return { file: Files.nameOf(path), name: room, solid: rules.solid, one_way: rules.oneWay, sensor: rules.sensor };
}

function bodyKeys({ userData: { name, role, shape }, x, y }) {
  const roles = { oneWay: { one_way: true }, crate: { kind: "actor", pushable: true }, sensor: { kind: "sensor" } };
  return { name, ...shapeKeys({ ...shape, x, y }), ...roles[role] };
}

function shapeKeys({ x, y, width, height, radius, capsule, polygon, polyline }) {
  if (polygon || polyline) return { polygon, polyline, at: [x, y] };
  if (radius) return { circle: [x, y, radius] };
  return { [capsule ? "capsule" : "rect"]: [x, y, width, height] };
}

function tomlPairs(table) {
  const given = Object.entries(table).filter(([, value]) => value !== undefined);
  return given.map(([key, value]) => `${key} = ${toml(value)}`);
}

function toml(value) {
  if (Array.isArray(value)) return `[${value.map(toml).join(", ")}]`;
  if (typeof value === "object") return `{ ${tomlPairs(value).join(", ")} }`;
  // TOML escapes what JSON does, and also the delete character.
  return JSON.stringify(value).replaceAll("\x7f", "\\u007f");
}
