// Starts the game. If that fails, leaves a way out that one switch can take.

// Orca starts reading a page at its load event. If the game replaces the page just after, Orca
// reads the stale "Loading…" and can miss a key. A frame with an open document holds the event.
const loadHold = document.body.appendChild(element("iframe", { hidden: true }));
loadHold.contentDocument?.open();

// Imported here and not at the top, so that a missing file is caught too.
import("./game.js")
  .then((game) => game.default({ module_or_path: new URL("game.wasm", import.meta.url) }))
  .catch((error) => {
    console.error(error);
    showFailure();
  })
  .finally(() => loadHold.remove());

function showFailure() {
  const hub = new URL(document.querySelector("link[rel=home]").href);
  const onHub = hub.href === new URL("./", location.href).href;
  // A set-up link's choices have not been saved yet.
  hub.search = location.search;

  const message = element("p", {
    id: "boot-failure-message",
    textContent: `${document.title} could not be loaded. Check your connection.`,
  });
  message.setAttribute("role", "alert");

  const button = element("button", {
    type: "button",
    textContent: onHub ? "Try again" : "Back to the games",
    onclick: () => (onHub ? location.reload() : location.assign(hub)),
    // A switch that is still down from the last page must not press this.
    onkeydown: (event) => {
      if (event.repeat) event.preventDefault();
    },
  });
  button.setAttribute("aria-describedby", message.id);

  const failure = element("div", { className: "boot-failure" });
  failure.append(element("h1", { textContent: document.title }), message, button);
  document.getElementById("curbcut").replaceChildren(failure);
  button.focus();
}

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}
