#define _POSIX_C_SOURCE 200809L
#include "terminal.h"

#include <poll.h>
#include <stdlib.h>
#include <termios.h>
#include <time.h>
#include <unistd.h>

static struct termios before;

static void restore(void) { tcsetattr(STDIN_FILENO, TCSANOW, &before); }

void terminal_open(void) {
  if (tcgetattr(STDIN_FILENO, &before) != 0) return;
  struct termios raw = before;
  // Ctrl+C, Ctrl+S and Ctrl+V come as bytes, since the map has commands on the last two.
  raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG | IEXTEN);
  raw.c_iflag &= ~(tcflag_t)IXON;
  raw.c_cc[VMIN] = 1;
  raw.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &raw);
  atexit(restore);
}

uint64_t terminal_now(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (uint64_t)now.tv_sec * 1000 + (uint64_t)now.tv_nsec / 1000000;
}

int terminal_read(uint32_t wait) {
  struct pollfd input = {STDIN_FILENO, POLLIN, 0};
  unsigned char byte;
  if (poll(&input, 1, (int)wait) <= 0) return TERMINAL_NOTHING;
  return read(STDIN_FILENO, &byte, 1) == 1 ? byte : TERMINAL_CLOSED;
}
