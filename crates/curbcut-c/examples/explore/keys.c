#include "keys.h"

#include <ctype.h>
#include <stdio.h>

#include "curbcut.h"
#include "terminal.h"

// Escape is a key by itself if no byte follows within this many milliseconds.
enum { ESCAPE = 27, DELETE = 127, SEQUENCE_WAIT = 25 };

static Key named(const char *code, uint32_t flags) {
  Key key = {"", "", flags};
  snprintf(key.code, sizeof key.code, "%s", code);
  return key;
}

static Key plain(int byte) {
  if (byte == '\n' || byte == '\r') return named("Enter", 0);
  if (byte == ' ') return named("Space", 0);
  if (byte == '\t') return named("Tab", 0);
  if (byte == DELETE) return named("Backspace", 0);

  Key key = {"", "", 0};
  if (byte >= 1 && byte <= 26) {
    key.flags = CURBCUT_KEY_CTRL;
    byte += 'a' - 1;
  }
  if (isupper(byte)) key.flags = CURBCUT_KEY_SHIFT;
  if (isalpha(byte)) snprintf(key.code, sizeof key.code, "Key%c", toupper(byte));
  if (isdigit(byte)) snprintf(key.code, sizeof key.code, "Digit%c", byte);
  // A terminal does not say where a sign is, and the shortcuts go by what is printed.
  if (ispunct(byte)) key = named("Unidentified", 0);
  if (isgraph(byte)) key.printed[0] = (char)byte;
  return key;
}

// An arrow is "ESC [ A", or "ESC [ 1 ; M A", where M is 1 more than a sum of its modifiers.
static Key arrow(void) {
  static const char *const CODES[] = {"ArrowUp", "ArrowDown", "ArrowRight", "ArrowLeft"};
  int byte, held = 0;
  while ((byte = terminal_read(SEQUENCE_WAIT)) >= '0' && byte <= ';') {
    held = byte - '1';
  }
  if (byte < 'A' || byte > 'D') return named("", 0);
  return named(CODES[byte - 'A'], (held & 1 ? CURBCUT_KEY_SHIFT : 0) |
                                      (held & 2 ? CURBCUT_KEY_ALT : 0) |
                                      (held & 4 ? CURBCUT_KEY_CTRL : 0));
}

Key key_from(int byte) {
  if (byte != ESCAPE) return plain(byte);
  int next = terminal_read(SEQUENCE_WAIT);
  if (next < 0 || next == ESCAPE) return named("Escape", 0);
  if (next == '[' || next == 'O') return arrow();
  Key key = plain(next);
  key.flags |= CURBCUT_KEY_ALT;
  return key;
}
