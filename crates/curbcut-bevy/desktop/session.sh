# A private desktop with no display, sound card or GPU, and ways to work a game on it. To be sourced.
# It ends only the process groups that it started.
set -euo pipefail

home=$(mktemp -d /tmp/curbcut-desktop.XXXXXX) # Short, because it holds Unix sockets.
groups=()
read_up_to=0

fail() {
  echo "desktop: $1. It heard:" >&2
  heard | tail -n 30 >&2
  tail -n 20 "$home/game.log" >&2 || true
  exit 1
}

start() { # NAME COMMAND...
  setsid "${@:2}" >"$home/$1.log" 2>&1 </dev/null &
  groups=("$!" "${groups[@]}")
  disown
}

stop() { # GROUP
  kill -KILL -- "-$1" 2>/dev/null || true
}

end_session() {
  for group in "${groups[@]}"; do stop "$group"; done
  rm -rf "$home"
}
trap end_session EXIT
trap 'exit 1' INT TERM HUP

await() { # COMPLAINT COMMAND...
  local deadline=$((SECONDS + 90))
  until "${@:2}" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || fail "$1"
    sleep 0.05
  done
}

# Every text that has reached the synthesiser, from the game or from Orca.
heard() {
  sed -n '/Incoming text: |/ { :more; /|$/! { N; b more }; s/\n/ /g; s/.*Incoming text: |//; s/<[^>]*>//g; s/|$//p }' \
    "$home/speech-dispatcher.log"
}

is_heard() { # PATTERN
  local line
  line=$(heard | tail -n "+$((read_up_to + 1))" | grep -n -m 1 -E "$1" || true)
  [[ $line ]] && read_up_to=$((read_up_to + ${line%%:*}))
}

# Waits for words that come after the last that were waited for.
hear() { # PATTERN
  await "nobody said \"$1\"" is_heard "$1"
}

press() { # KEY
  xdotool key --delay 120 "$1"
}

screenshot() { # FILE
  import -window root "$1"
}

launch() { # PROGRAM ARGUMENT...
  await "the last window stayed open" eval '! xdotool search --onlyvisible --name .'
  start game "$@"
  game=${groups[0]}
  # There is no window manager to give it the keyboard.
  await "the game opened no window" xdotool search --onlyvisible --name . windowfocus
}

start_orca() {
  # Orca allows one instance for each user, and another may be somebody's screen reader.
  ! pgrep -u "$EUID" -x orca >/dev/null || fail "Orca is already running"
  mkdir "$home/orca"
  start orca orca --user-prefs "$home/orca" --disable braille
  hear "Screen reader on"
  # A desktop's settings would do this, and AccessKit stays asleep until it is done.
  dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus org.freedesktop.DBus.Properties.Set \
    string:org.a11y.Status string:ScreenReaderEnabled variant:boolean:true >/dev/null
}

unset WAYLAND_DISPLAY AT_SPI_BUS_ADDRESS XAUTHORITY LANGUAGE PULSE_SERVER
export HOME=$home XDG_RUNTIME_DIR=$home XDG_CONFIG_HOME=$home/config XDG_DATA_HOME=$home/data \
  XDG_CACHE_HOME=$home/cache LC_ALL=C.UTF-8 GSETTINGS_BACKEND=memory GIO_USE_VFS=local \
  DBUS_SESSION_BUS_ADDRESS=unix:path=$home/bus SPEECHD_ADDRESS=unix_socket:$home/speech

echo 'default_driver=null' >"$home/.libao"
cat >"$home/speechd.conf" <<CONF
LogLevel 5
AudioOutputMethod "libao"
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
CONF

start xvfb Xvfb -displayfd 3 -screen 0 1280x720x24 -nolisten tcp -noreset 3>"$home/display"
start dbus dbus-daemon --session --nofork --address="$DBUS_SESSION_BUS_ADDRESS"
start synthesiser speech-dispatcher --run-single --timeout 0 --config-dir "$home" --log-dir "$home" \
  --communication-method unix_socket --socket-path "$home/speech"
await "Xvfb did not start" test -s "$home/display"
await "D-Bus did not start" test -S "$home/bus"
await "speech-dispatcher did not start" test -S "$home/speech"
DISPLAY=:$(<"$home/display")
export DISPLAY
start accessibility /usr/libexec/at-spi-bus-launcher --launch-immediately
await "the accessibility bus did not start" compgen -G "$home/at-spi/bus*"
