#define _POSIX_C_SOURCE 200809L
#include "speaker.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

// The process that is speaking, or 0.
static pid_t voice;

// No shell is involved, so the words can be anything. Returns 0 if the program is missing.
static pid_t start(const char *const arguments[], FILE *input) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, "/dev/null", O_RDWR, 0);
  posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
  posix_spawn_file_actions_adddup2(&files, input ? fileno(input) : STDOUT_FILENO, STDIN_FILENO);
  pid_t child;
  int failed = posix_spawnp(&child, arguments[0], &files, NULL, (char *const *)arguments, environ);
  posix_spawn_file_actions_destroy(&files);
  return failed ? 0 : child;
}

// spd-say's scales run from -100 to 100.
static const char *scaled(char text[8], long value) {
  snprintf(text, 8, "%ld", value < -100 ? -100 : value > 100 ? 100 : value);
  return text;
}

void speaker_say(const CurbcutEvent *speech) {
  char rate[8], pitch[8], volume[8];
  const char *const arguments[] = {"spd-say",    "--wait",
                                   "--language", speech->id,
                                   "--rate",     scaled(rate, (long)speech->rate - 100),
                                   "--pitch",    scaled(pitch, (long)speech->pitch - 100),
                                   "--volume",   scaled(volume, (long)speech->volume - 100),
                                   "--",         speech->text,
                                   NULL};
  voice = start(arguments, NULL);
}

void speaker_hush(void) {
  static const char *const STOP[] = {"spd-say", "--stop", NULL};
  if (!speaker_is_speaking()) return;
  kill(voice, SIGTERM);
  voice = 0;
  // The server goes on without its client. Wait for the stop, or it could cut the next words short.
  pid_t stopper = start(STOP, NULL);
  if (stopper) waitpid(stopper, NULL, 0);
}

int speaker_is_speaking(void) {
  for (pid_t ended; (ended = waitpid(-1, NULL, WNOHANG)) > 0;) {
    if (ended == voice) voice = 0;
  }
  return voice != 0;
}

void speaker_play(const CurbcutEvent *sound) {
  static const char *const PLAY[] = {"aplay", "--quiet", NULL};
  // A pipe would hold the game up until most of a long sound had played.
  FILE *wav = tmpfile();
  if (!wav) return;
  if (fwrite(sound->wav, sound->wav_size, 1, wav) == 1 && fseek(wav, 0, SEEK_SET) == 0) {
    start(PLAY, wav);
  }
  fclose(wav);
}
