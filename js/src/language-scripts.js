// Fetches the engine's languages for the classic script. Each is a script too, since a page that is
// opened from a disk, or is on another site, may not `fetch`.

const own = document.currentScript;

/** @param {string} language @returns {Promise<string>} */
export function loadScript(language) {
  const script = document.createElement("script");
  const base = (own instanceof HTMLScriptElement && own.src) || document.baseURI;
  script.src = new URL(`curbcut-languages/${language}.js`, base).href;
  script.nonce = own?.nonce ?? "";
  return new Promise((resolve, reject) => {
    script.onload = script.onerror = () => {
      script.remove();
      const text = Reflect.get(script, "words");
      if (text) resolve(text);
      else reject(new Error(`${script.src} could not be loaded`));
    };
    document.head.append(script);
  });
}
