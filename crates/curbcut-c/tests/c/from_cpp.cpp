// The header is C++ too, and its functions link without a wrapper.

#include "curbcut.h"

#include <string>

int main() {
  Curbcut game = 0;
  const CurbcutEvent *event = nullptr;
  std::string spoken;
  curbcut_open(R"({"id": "bell", "title": "Bell"})", nullptr, "speech=voice", nullptr, &game);
  curbcut_show(game, R"({"id": "tower", "title": "Tower", "items": [{"id": "ring", "label": "Ring"}]})");
  while (curbcut_poll(game, 0, &event) == CURBCUT_OK && event->kind != CURBCUT_EVENT_IDLE) {
    if (event->kind == CURBCUT_EVENT_SPEAK) spoken += event->text;
  }
  return curbcut_close(game) == CURBCUT_OK && spoken == "Tower" ? 0 : 1;
}
