(function (name, data) {
 (globalThis.TileMaps ??= {})[name] = data;
})("park",
{
 "type": "map",
 "version": "1.10",
 "orientation": "orthogonal",
 "renderorder": "right-down",
 "infinite": false,
 "width": 30,
 "height": 17,
 "tilewidth": 16,
 "tileheight": 16,
 "backgroundcolor": "#9fd8f5",
 "nextlayerid": 3,
 "nextobjectid": 10,
 "tilesets": [
  {
   "firstgid": 1,
   "name": "park",
   "image": "park.png",
   "imagewidth": 176,
   "imageheight": 16,
   "tilewidth": 16,
   "tileheight": 16,
   "tilecount": 11,
   "columns": 11,
   "margin": 0,
   "spacing": 0,
   "tiles": [
    {"id": 2, "objectgroup": {"type": "objectgroup", "name": "", "draworder": "index", "opacity": 1, "visible": true, "x": 0, "y": 0, "objects": [{"id": 1, "name": "", "type": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "visible": true, "polygon": [{"x": 0, "y": 16}, {"x": 16, "y": 0}, {"x": 16, "y": 16}]}]}},
    {"id": 3, "objectgroup": {"type": "objectgroup", "name": "", "draworder": "index", "opacity": 1, "visible": true, "x": 0, "y": 0, "objects": [{"id": 1, "name": "", "type": "", "x": 0, "y": 0, "width": 0, "height": 0, "rotation": 0, "visible": true, "polygon": [{"x": 0, "y": 0}, {"x": 16, "y": 16}, {"x": 0, "y": 16}]}]}},
    {"id": 4, "objectgroup": {"type": "objectgroup", "name": "", "draworder": "index", "opacity": 1, "visible": true, "x": 0, "y": 0, "objects": [{"id": 1, "name": "", "type": "", "x": 0, "y": 0, "width": 16, "height": 4, "rotation": 0, "visible": true}]}, "type": "plank"},
    {"id": 5, "objectgroup": {"type": "objectgroup", "name": "", "draworder": "index", "opacity": 1, "visible": true, "x": 0, "y": 0, "objects": [{"id": 1, "name": "", "type": "", "x": 3, "y": 0, "width": 10, "height": 16, "rotation": 0, "visible": true}]}}
   ]
  }
 ],
 "layers": [
  {
   "id": 1,
   "name": "Ground",
   "type": "tilelayer",
   "width": 30,
   "height": 17,
   "opacity": 1,
   "visible": true,
   "x": 0,
   "y": 0,
   "data": [
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 5, 5, 5, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 5, 5, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 1, 1, 1, 1, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    0, 0, 0, 0, 0, 0, 0, 0, 3, 2, 2, 2, 2, 2, 2, 4, 0, 0, 0, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
    1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1,
    2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2,
    2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2
   ]
  },
  {
   "id": 2,
   "name": "Things",
   "type": "objectgroup",
   "draworder": "topdown",
   "opacity": 1,
   "visible": true,
   "x": 0,
   "y": 0,
   "objects": [
    {"id": 1, "name": "Player", "type": "", "x": 40, "y": 224, "width": 0, "height": 0, "rotation": 0, "visible": true, "point": true},
    {"id": 4, "name": "", "type": "lift", "x": 352, "y": 208, "width": 32, "height": 5, "rotation": 0, "visible": true},
    {"id": 5, "name": "", "type": "bone", "x": 90, "y": 208, "width": 12, "height": 12, "rotation": 0, "visible": true, "ellipse": true},
    {"id": 6, "name": "", "type": "bone", "x": 186, "y": 126, "width": 12, "height": 12, "rotation": 0, "visible": true, "ellipse": true},
    {"id": 7, "name": "", "type": "bone", "x": 90, "y": 78, "width": 12, "height": 12, "rotation": 0, "visible": true, "ellipse": true},
    {"id": 8, "name": "", "type": "bone", "x": 442, "y": 78, "width": 12, "height": 12, "rotation": 0, "visible": true, "ellipse": true},
    {"id": 9, "name": "", "type": "bone", "x": 442, "y": 208, "width": 12, "height": 12, "rotation": 0, "visible": true, "ellipse": true}
   ]
  }
 ]
});
