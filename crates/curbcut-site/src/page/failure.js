// What the page shows in place of a game: that it is loading, or what has gone wrong and a way back.

import { onAnyPress, onDwell } from "./any-press.js";
import { pageLanguage, phrase, titleOf } from "./language.js";
import { root } from "./load.js";
import { currentProfile, setUpLink } from "./profile.js";
import { tell } from "./speech.js";

/** Fills `main`, unless it says as much already. Answers with the line that does. */
export function showLoading(main, page) {
  if (!main.querySelector("p")) {
    main.innerHTML = "<h1></h1><p role=status></p>";
    translateLoading(main, page);
  }
  return main.querySelector("p");
}

/** The document comes with these words in English. */
export function translateLoading(main, page) {
  Object.assign(main, { lang: pageLanguage(), dir: "auto" });
  const texts = { h1: titleOf(page), p: phrase("loading"), a: phrase("read") };
  for (const child of main.children) {
    const text = texts[child.localName];
    if (child.textContent !== text) child.textContent = text;
  }
}

/** `cause` is a phrase's key. `open` takes the address to go back to, and how to arrive there. */
export function showFailure(main, { page, cause, signal, open }) {
  const onHub = !page.folder;
  main.innerHTML = "<div class=boot-failure><h1></h1><p id=boot-message></p><button></button></div>";
  const [heading, message, button] = main.firstChild.children;
  Object.assign(main, { lang: pageLanguage(), dir: "auto" });
  heading.textContent = titleOf(page);
  message.textContent = `${phrase(cause, page)} ${phrase(onHub ? "press-to-retry" : "press-for-hub")}`;
  button.textContent = phrase(onHub ? "retry" : "hub");
  button.setAttribute("aria-describedby", message.id);
  button.focus();
  tell(message, signal);

  const goBack = () => {
    const isFramed = parent !== window;
    // A front page may be a game alone, whose way out is the page around it, if that listens.
    if (isFramed) parent.postMessage({ action: "focusBackButton" }, "*");
    if (isFramed && !onHub) return;
    open(Object.assign(new URL(root), { search: setUpLink() }), onHub ? "replace" : "push");
  };
  onAnyPress(signal, goBack);
  const { dwell } = currentProfile();
  if (dwell > 0) onDwell(button, dwell, signal, goBack);
  if (onHub && cause !== "crashed") addEventListener("online", goBack, { signal });
}
