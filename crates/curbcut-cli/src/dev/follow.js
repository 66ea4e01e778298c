// Reloads the page after each build that changes it, and shows the errors of one that fails.

(() => {
  const interval = 400;
  const dialog = document.createElement("dialog");
  dialog.setAttribute("role", "alertdialog");
  dialog.setAttribute("aria-labelledby", "curbcut-dev-title");
  dialog.setAttribute("aria-describedby", "curbcut-dev-errors");
  dialog.style.cssText = `box-sizing: border-box; width: 60rem; padding: 1.5rem; border: 2px solid #ff9a8a;
    border-radius: .75rem; background: #14161f; color: #f2f4fa; font-family: system-ui, sans-serif`;
  dialog.innerHTML = `<h1 id="curbcut-dev-title" style="margin: 0">The build failed</h1>
    <p>This page will carry on by itself once that is fixed.</p>
    <pre id="curbcut-dev-errors" tabindex="0" autofocus style="white-space: pre-wrap; overflow-wrap: anywhere"></pre>
    <form method="dialog"><button style="padding: .75em 1.5em; font: inherit">Close</button></form>`;
  let shown = null;

  // These come before the game's listeners, which would take the dialog's keys and clicks.
  for (const type of ["keydown", "pointerdown", "mousedown", "click", "contextmenu", "focusin"]) {
    addEventListener(type, (event) => dialog.open && event.stopImmediatePropagation(), true);
  }

  function show(error) {
    if (error === shown) return;
    shown = error;
    dialog.close();
    if (!error) return dialog.remove();
    dialog.querySelector("pre").textContent = error;
    document.body.appendChild(dialog).showModal();
  }

  async function follow() {
    try {
      const { version, error } = await (await fetch("/.curbcut/status")).json();
      // The game stores its progress as the page is hidden.
      if (version && version !== document.documentElement.dataset.version) return location.reload();
      show(error);
    } catch {
      // The server is stopped, and may be started again.
    }
    setTimeout(follow, interval);
  }

  addEventListener("DOMContentLoaded", follow);
})();
