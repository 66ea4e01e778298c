// Curbcut: describe a game's screens once, and anyone can play it. The manual is docs/c.md.
//
// - Text is UTF-8, ends in a zero byte, and is at most 32 MB long unless it is `stored`.
// - The library copies what it is given, and owns what it gives. There is nothing to free.
// - A pointer may be null only where that is said. Any other must point to what it claims to.
// - A call that fails changes nothing, and curbcut_error() says why.
// - Any thread may call, and the library never calls back.
// - `now` is in milliseconds, by any one clock that does not go back. A time that jumps is
//   corrected, and gives a CURBCUT_EVENT_FAULT.

#ifndef CURBCUT_H
#define CURBCUT_H

// Generated: run `UPDATE_HEADER=1 cargo test -p curbcut-c` after changing the Rust source.

#include <stdint.h>

// The version of this header. It rises when something is added, and nothing is ever taken away.
#define CURBCUT_VERSION 2

// The ground. A cell is a kind's place among the plan's `kinds`, from 0. All start as 0.
#define CURBCUT_LAYER_TERRAIN 0

// What stands on a tile: a kind, or `CURBCUT_NONE`, as all start.
#define CURBCUT_LAYER_CONTENT 1

// A state, such as "marked": a kind, or `CURBCUT_NONE`, as all start.
#define CURBCUT_LAYER_NOTE 2

// A place among the screen's `regions`. All start as 0. The cursor cannot reach a tile whose
// region is `CURBCUT_NONE`.
#define CURBCUT_LAYER_REGION 3

// Ctrl is down.
#define CURBCUT_KEY_CTRL 1

// Alt is down.
#define CURBCUT_KEY_ALT 2

// Shift is down.
#define CURBCUT_KEY_SHIFT 4

// Command or the Windows key is down.
#define CURBCUT_KEY_META 8

// This is the system's own repeat of a held key.
#define CURBCUT_KEY_REPEAT 16

// A pointer's button went down.
#define CURBCUT_PHASE_DOWN 0

// It came up.
#define CURBCUT_PHASE_UP 1

// The press was lost, and must select nothing.
#define CURBCUT_PHASE_CANCEL 2

// A finger, in place of the number of a mouse's button.
#define CURBCUT_TOUCH 255

// The window lost focus, which cancels every press.
#define CURBCUT_TELL_BLUR 0

// The game went out of sight, or is about to close.
#define CURBCUT_TELL_HIDDEN 1

// It came back.
#define CURBCUT_TELL_VISIBLE 2

// A pointer moved onto the node with the id `text`, or onto none if that is null.
#define CURBCUT_TELL_HOVER 3

// The view's text field now holds `text`.
#define CURBCUT_TELL_TYPED 4

// `text` lists the synthesiser's voices: `[{"name": "Ava", "language": "en-US", "default": true}]`.
#define CURBCUT_TELL_VOICES 5

// The last `CURBCUT_EVENT_STORE` could not be written. Send it before the next poll.
#define CURBCUT_TELL_STORE_FAILED 6

// `text` is the backup that the player picked, or null if it could not be read.
#define CURBCUT_TELL_BACKUP 7

// `text` is the stored text, as another copy of the game has left it.
#define CURBCUT_TELL_STORED 8

// To give back to Curbcut, in a screen, a reply or a blank. A part that has fallen back to another
// language has invisible marks, by which it is spoken in that one.
#define CURBCUT_FORM_MARKED 0

// The same as a JSON string, with its quotes, to put straight into the text of a screen or a reply.
#define CURBCUT_FORM_JSON 1

// To draw yourself. It has no marks of its language.
#define CURBCUT_FORM_PLAIN 2

// No number, such as an empty cell of a map's layer.
#define CURBCUT_NONE 65535

// There is nothing more for now. Poll again after any other call, or in `number` milliseconds.
#define CURBCUT_EVENT_IDLE 0

// The player asks something of the game. Answer before the next poll, with `curbcut_reply` and
// `curbcut_show`. `name` is its type: "choose" has `id`; "at" has `id`, `column` and `row`; "text"
// has `id` and `text`; "aimed" and "charged" have `id` and `value`; "steer" has its side in
// `text`; "tick", "exit" and "resetProgress" have nothing. `json` has all of any type. It alone
// has the `name` and `value` of a "link", which is a part of `setup` that is no setting.
// "lastPlayed" has the `id` of another game that shares the stored text. "language" has the tag
// that `curbcut_phrase` now answers in as its `text`, so show the screen anew. Skip any other type.
#define CURBCUT_EVENT_ACTION 1

// Speak `text`, in the language `id` and the voice `name` (empty for the default), at `rate`,
// `pitch` and `volume`. When it ends or fails, give `number` to `curbcut_speech_ended`.
#define CURBCUT_EVENT_SPEAK 2

// Stop speaking.
#define CURBCUT_EVENT_HUSH 3

// Give `text` to the player's screen reader. `name` is "messages" for an outcome, "mode" for an
// arrival, or "focus" for the highlight's name. Only that one should cut other speech short.
// `id` is the language that it starts in.
#define CURBCUT_EVENT_ANNOUNCE 4

// Show `text` as the last message.
#define CURBCUT_EVENT_CAPTION 5

// Play `wav`, or the game's own file `text` if that is not empty. `name` is the cue's, such as
// "tick" or "hold-3". A `number` that has come before is the same sound, to cache it by.
// Play a file at `volume`; `wav` has that in its samples already.
#define CURBCUT_EVENT_SOUND 6

// Vibrate for `number` milliseconds.
#define CURBCUT_EVENT_VIBRATE 7

// Highlight the node `id`, or none if that is empty. `text` is its name. If `number` is 1, it is
// at `x`, `y`, `width` and `height` in the game's world.
#define CURBCUT_EVENT_HIGHLIGHT 8

// The map's cursor is at `column` and `row`, which are `CURBCUT_NONE` if there is none. `id` is
// the building in hand, if any, and `number` is 1 if it can go here.
#define CURBCUT_EVENT_CURSOR 9

// What there is to draw has changed, and is all in `json`. `id` is the topmost screen's, and
// `text` its heading. `number` is 1 while the shell is open and the game should stand still.
#define CURBCUT_EVENT_VIEW 10

// A hold (`name` is "hold") or a selection by stillness ("countdown") is `number` percent done,
// or is over if that is `CURBCUT_NONE`.
#define CURBCUT_EVENT_WAITING 11

// Draw a mechanic's marker. `name` is "angle", "power" or "count" with its `value`; "left" or
// "right" with a `value` of 1 while turning; "pull" with an angle as its `value` and a power as
// its `number`; or empty for none.
#define CURBCUT_EVENT_MARKER 12

// Store `text` in place of the last, to give to `curbcut_open` next time.
#define CURBCUT_EVENT_STORE 13

// Another player, a backup or what another copy of the game stored has been loaded. Take up
// `curbcut_progress` again, if the game saves.
#define CURBCUT_EVENT_RESTART 14

// The key with the code `id` went down, and Curbcut has no use for it.
#define CURBCUT_EVENT_KEY_UNUSED 15

// Leave for the address `text`: the game's hub, or one that a reply gave.
#define CURBCUT_EVENT_OPEN 16

// Give the player a file called `name`, which holds `text`.
#define CURBCUT_EVENT_DOWNLOAD 17

// Have the player pick a backup, and pass it on with `CURBCUT_TELL_BACKUP`.
#define CURBCUT_EVENT_PICK_BACKUP 18

// Tell the game's developer, not the player, of the mistake in `text`.
#define CURBCUT_EVENT_FAULT 19

// `CURBCUT_OK`, or one of the errors. A later version may add others.
typedef int32_t CurbcutStatus;

// A handle to one running game. It is never 0.
typedef uint64_t Curbcut;

// Something for the caller to do. Its kind says which fields it uses; the other numbers are 0,
// and the other texts are empty, never null. Only the library makes one, so a later version may
// add fields at the end. Skip a kind that you do not know.
typedef struct CurbcutEvent {
  // One of `CURBCUT_EVENT_*`.
  uint32_t kind;
  uint32_t number;
  const char *name;
  const char *id;
  const char *text;
  const char *json;
  // A whole WAV file: a header of 44 bytes, then 16-bit samples in one or two channels.
  const uint8_t *wav;
  uint32_t wav_size;
  // A percentage of normal.
  uint32_t rate;
  // A percentage of normal.
  uint32_t pitch;
  // A percentage of full.
  uint32_t volume;
  // From 0, in the west.
  uint32_t column;
  // From 0, in the north.
  uint32_t row;
  float x;
  float y;
  float width;
  float height;
  float value;
} CurbcutEvent;

// The call worked.
#define CURBCUT_OK 0

// A pointer is null, text is not UTF-8, or a number is out of its range.
#define CURBCUT_ERROR_ARGUMENT 1

// The handle was never opened, or has been closed.
#define CURBCUT_ERROR_HANDLE 2

// A screen, a reply, a map or other data has a mistake in it, or is past a limit.
#define CURBCUT_ERROR_DATA 3

// Another call has to come first.
#define CURBCUT_ERROR_ORDER 4

// A bug in Curbcut. The handle can now only be closed.
#define CURBCUT_ERROR_INTERNAL 5

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// The version of the library, which has all that a header has if it is at least `CURBCUT_VERSION`.
uint32_t curbcut_version(void);

// Why this thread's last failed call failed. It is never null, and lasts until another fails.
const char *curbcut_error(void);

// Starts a game. `about` is JSON, such as `{"id": "lamps", "title": "Lamps"}`.
//
// Three may be null: `stored`, the text of the last `CURBCUT_EVENT_STORE`; `setup`, which changes
// the player's settings, such as "scheme=one-switch&scan=1500"; and `words`, a Fluent file of the
// engine's phrases in a language of your own, which a player then starts in. Otherwise they start
// in the system's language.
//
// A damaged `stored` is no error: what is whole is used, the rest is kept aside, and a
// `CURBCUT_EVENT_FAULT` says so. In `setup`, a bad `scheme`, `scan` or `speech` is an error, and
// any other name but `lang` and `player` comes back as a "link" action.
CurbcutStatus curbcut_open(const char *about,
                           const char *stored,
                           const char *setup,
                           const char *words,
                           Curbcut *handle);

// Gives the next event, which lasts until this handle's next poll or its closing. Poll until
// `CURBCUT_EVENT_IDLE`: on every frame, or after other calls and when that event says to.
CurbcutStatus curbcut_poll(Curbcut handle, uint64_t now, const struct CurbcutEvent **event);

// Ends a game, and frees all that it holds. To have the map's cursor stored as it is now, first
// send `CURBCUT_TELL_HIDDEN` and poll.
CurbcutStatus curbcut_close(Curbcut handle);

// Says, in JSON, what is on the screen now. One that has not changed causes no event.
CurbcutStatus curbcut_show(Curbcut handle, const char *screen);

// Says, in JSON, what came of an action or what has happened unasked: `{"say": "3 lit"}`. Reply
// before showing the screen that follows.
CurbcutStatus curbcut_reply(Curbcut handle, const char *reply);

// Keeps the game's progress, a JSON object, with this player's settings and in their backups. A
// game that saves calls this after its first screen, and after each action.
//
// The field `version` is special: it is the format's, a whole number, and counts as 0 otherwise.
// Progress with a lower one than what is stored is not kept, and gives a `CURBCUT_EVENT_FAULT`.
CurbcutStatus curbcut_save(Curbcut handle, const char *progress);

// Gives the progress that was stored at the opening or at the last `CURBCUT_EVENT_RESTART`, or
// empty text. It lasts until this handle's next poll or its closing.
CurbcutStatus curbcut_progress(Curbcut handle, const char **progress);

// Makes or replaces the tile map with the number `map`, which a screen gives as its map's `tiles`.
// `plan` is JSON with `width`, `height` and `kinds`, or null to free the map.
CurbcutStatus curbcut_define_map(Curbcut handle, uint32_t map, const char *plan);

// Copies a rectangle of one of a map's layers. `cells` is the whole layer, row by row from the
// north-west, and only the rectangle is read. A screen that has the map need not be shown again.
CurbcutStatus curbcut_set_tiles(Curbcut handle,
                                uint32_t map,
                                uint32_t layer,
                                const uint16_t *cells,
                                uint32_t cell_count,
                                uint32_t column,
                                uint32_t row,
                                uint32_t width,
                                uint32_t height);

// A key went down. `code` is its place, as a browser names it: "KeyW", "Enter", "ArrowUp".
// `printed` is what it prints, or null for what it would on a US layout. `flags` is a sum of
// `CURBCUT_KEY_*`. Like every input, it does nothing until the next poll.
//
// A name such as "Return" or "W" is taken as the browser's, which a `CURBCUT_EVENT_FAULT` gives.
CurbcutStatus curbcut_key_down(Curbcut handle,
                               uint64_t now,
                               const char *code,
                               const char *printed,
                               uint32_t flags);

// A key came up.
CurbcutStatus curbcut_key_up(Curbcut handle, uint64_t now, const char *code);

// A reading of the gamepad `index`, in the W3C's standard layout. Send one when it is connected,
// and when it changes. Bit 0 of `buttons` is A, 1 is B and 9 is Start; 12 to 15 are up, down, left
// and right. There are up to 32 `axes`, from -1 to 1: first the left stick's, rightward and down.
CurbcutStatus curbcut_gamepad(Curbcut handle,
                              uint64_t now,
                              uint32_t index,
                              uint32_t buttons,
                              const float *axes,
                              uint32_t axis_count);

// The gamepad `index` was disconnected.
CurbcutStatus curbcut_gamepad_gone(Curbcut handle, uint64_t now, uint32_t index);

// A press of a mouse's `button` (0 for the main one, up to 4) or of `CURBCUT_TOUCH` reached a
// `CURBCUT_PHASE_*`. `target` is the id of the node under it, or null. Send every press, since any
// of them may be the player's switch.
CurbcutStatus curbcut_pointer(Curbcut handle,
                              uint64_t now,
                              uint32_t button,
                              uint32_t phase,
                              const char *target);

// Where the mouse or a finger is, in logical pixels. Send it before each `curbcut_pointer`, and
// whenever the pointer moves. A second tap close by is then told from one elsewhere,
// and a pointer that has not moved never answers the question that it opened.
CurbcutStatus curbcut_position(Curbcut handle, uint64_t now, float x, float y);

// Selects the node with this id at once, as a screen reader or a toolkit's own button does.
CurbcutStatus curbcut_activate(Curbcut handle, uint64_t now, const char *id);

// The `CURBCUT_EVENT_SPEAK` with this `number` has ended, or failed.
CurbcutStatus curbcut_speech_ended(Curbcut handle, uint64_t now, uint32_t number);

// One of the rarer inputs. `what` is a `CURBCUT_TELL_*`, and `text` is null unless that has one.
CurbcutStatus curbcut_tell(Curbcut handle, uint64_t now, uint32_t what, const char *text);

// Gives one of the game's language files. `language` is its tag, such as "es", and `file` its text,
// in Fluent. The first is the original, which supplies whatever the others lack. Give them all
// straight after `curbcut_open`. A mistake in one costs a phrase, and gives a `CURBCUT_EVENT_FAULT`
// when that language is used.
CurbcutStatus curbcut_add_language(Curbcut handle, const char *language, const char *file);

// Gives the game's phrase with this `key` in the player's language, or the key if no file has it.
// `blanks` is null, or JSON such as `{"name": "Ana", "count": 3, "things": ["wood", "fish"]}`.
// `form` is a `CURBCUT_FORM_*`. The phrase lasts until this handle's next poll or its closing.
CurbcutStatus curbcut_phrase(Curbcut handle,
                             const char *key,
                             const char *blanks,
                             uint32_t form,
                             const char **phrase);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CURBCUT_H */
