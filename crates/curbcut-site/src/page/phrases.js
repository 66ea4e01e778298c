// The phrases that the builder took from the language file.

const phrases = JSON.parse(document.documentElement.dataset.phrases);

/** @param {string} key @param {{ title: string }} [page] */
export function phrase(key, page) {
  return phrases[key].replace("{title}", () => page.title);
}
