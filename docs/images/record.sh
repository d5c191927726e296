#!/usr/bin/env bash
# Records platformer.gif from the playground. The game is paused and stepped by its keys, so a slow machine plays the same.
# It needs xvfb, xdotool and imagemagick. Run it as `docs/images/record.sh target/release/hydrant`.
set -euo pipefail
program=${1:?usage: record.sh PATH_TO_HYDRANT}
[[ ${2:-} == on-display ]] || exec env -u WAYLAND_DISPLAY xvfb-run -a -s '-screen 0 1120x680x24' "$0" "$program" on-display

frames=$(mktemp -d)
"$program" play --scene platformer &
trap 'kill $!; rm -rf "$frames"' EXIT
xdotool search --sync --onlyvisible --name Hydrant windowfocus --sync
xdotool sleep 3 key p r
count=1000

# Holds the keys $2... for $1 frames of three ticks each.
play() {
  xdotool keydown "${@:2}"
  for _ in $(seq "$1"); do
    xdotool key n n n sleep 0.6
    import -silent -window root -crop 912x380+204+215 +repage -resize 50% "$frames/$((count++)).png"
  done
  xdotool keyup "${@:2}"
}

play 14 Right
play 7 Right space
play 69 Right
play 10 Right Down
play 43 Right
play 10 Right space

convert "$frames"/*0.png -append +dither -colors 48 "$frames/palette.gif"
convert -delay 5 "$frames"/*.png +dither -remap "$frames/palette.gif" -layers optimize "$(dirname "$0")/platformer.gif"
