#!/usr/bin/env bash
# Plays Island in a real window: with Enter alone by the game's own voice, and then with Orca.
#
#   check.sh PROGRAM FOLDER    FOLDER gets the screenshots, and all that was heard
program=$1 results=$2
mkdir -p "$results"
# shellcheck source=session.sh
source "$(dirname "$0")/session.sh"

# Waits for the scan to say it, and presses the switch.
pick() { # PATTERN
  hear "$1"
  press Return
}

# A picture that has failed to draw has a handful.
has_colours() { # FILE LEAST
  screenshot "$1"
  (($(identify -format %k "$1") >= $2))
}

echo "With Enter alone, from the first run on"
launch "$program"
await "the first page was not drawn" has_colours "$results/first-run.png" 500
press Return
hear '^Press when you hear your way'
pick '^One switch$'
pick '^New Game$'
hear 'Fell 3 trees'
pick '^Show Me$'
hear '^Tree, '
pick '^Chop$'
hear '^Marked'
await "the island was not drawn" has_colours "$results/one-switch.png" 5000
xdotool keydown Return
hear '^Paused'
xdotool keyup Return
pick '^Exit Game$'
hear 'will stop working'
pick '^Continue$'
await "Exit Game did not close it" eval '! kill -0 "$game"'

echo "The next visit remembers"
launch "$program"
hear '^Island$'
hear '^Continue, Goal 1 of 12'
stop "$game"
rm -r "$XDG_CONFIG_HOME/curbcut"

echo "With Orca"
start_orca
launch "$program"
# Not the first page's question, which is lost if AccessKit leaves Orca's first call unanswered.
hear 'frame'
for step in 'Down:Keys, touch, mouse or gamepad' 'Return:New Game' 'Return:Fell 3 trees' \
  'Right:, 17, 16' 'Left:Keep, 16, 16' 'o:Goal 1 of 12' 'o:Goal 1 of 12' 'p:Paused' 'Down:Undo'; do
  press "${step%%:*}"
  hear "${step#*:}"
done
screenshot "$results/pause.png"

heard >"$results/heard.txt"
echo "Passed. The screenshots and the speech are in $results."
