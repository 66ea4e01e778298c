// Speech through spd-say, and sounds through aplay. Either may be missing.

#ifndef SPEAKER_H
#define SPEAKER_H

#include "curbcut.h"

void speaker_say(const CurbcutEvent *speech);
void speaker_hush(void);
int speaker_is_speaking(void);
void speaker_play(const CurbcutEvent *sound);

#endif
