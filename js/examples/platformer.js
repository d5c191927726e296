// Draws the game of park-game.js on a plain canvas.

const canvas = document.querySelector("canvas");
const pen = canvas.getContext("2d");
const buttons = new Buttons("left", "right", "up", "down", "action");
const sheet = new Image();
let park;

function draw() {
  const view = park.view(canvas.width, canvas.height);
  pen.setTransform(1, 0, 0, 1, -view.x, -view.y);
  pen.fillStyle = park.level.background ?? "white";
  pen.fillRect(view.x, view.y, view.width, view.height);
  Paint.level(pen, park.level, [sheet], view);
  for (const { frame, x, y } of park.sprites()) pen.drawImage(sheet, frame * 16, 0, 16, 16, x, y, 16, 16);
  if (Page.showsOutlines) Paint.outlines(pen, park.world, view);
  Page.say(park.status);
}

Page.attempt(() => {
  park = new ParkGame();
  const { path } = park.level.images[0];
  sheet.onload = () => Page.loop(() => park.tick(buttons.read()), draw);
  sheet.onerror = () => Page.complain(new Error(`The level's image, ${path}, cannot be read.`));
  sheet.src = path;
});
