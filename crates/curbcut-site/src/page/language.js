// The player's language, for when no engine is running to work it out, and its files.

import { keepLanguage } from "./offline.js";
import { currentProfile } from "./profile.js";

/** By tag: `name`, `hasShell`, and the `phrases` of a page whose game is not running. */
const known = JSON.parse(document.documentElement.dataset.languages);

function closest(wish) {
  const [tags, wanted] = [Object.keys(known), `${wish}`.trim().toLowerCase().replace("_", "-")];
  const isAlike = (tag) => tag.split("-")[0] === wanted.split("-")[0];
  return tags.find((tag) => tag.toLowerCase() === wanted) ?? tags.find(isAlike);
}

function playersLanguage() {
  const { lang, language } = currentProfile();
  return [lang, language, ...navigator.languages].filter(Boolean).map(closest).find(Boolean) ?? "en";
}

/** The language that {@link phrase} answers in. */
export function pageLanguage() {
  const language = playersLanguage();
  return known[language].phrases ? language : "en";
}

export function titleOf(page) {
  return page.titles[playersLanguage()] ?? page.title;
}

export function languageOfTitle(page) {
  return playersLanguage() in page.titles ? playersLanguage() : page.language;
}

/** @param {string} key @param {{ title: string }} [page] */
export function phrase(key, page) {
  return known[pageLanguage()].phrases[key].replace("{title}", () => titleOf(page));
}

/**
 * What the host needs to know of languages, with the player's own already fetched. If that fails,
 * or `patience` resolves first, the host asks again, and tells the player.
 */
export async function languagesFor(page, get, patience) {
  const isFetched = (tag) => known[tag].hasShell || page.languages.includes(tag);
  const fetchFiles = async (language) => {
    const text = (path) => get(path).then((response) => response.text());
    const [shell, game] = await Promise.all([
      known[language].hasShell && text(`languages/shell/${language}.ftl`),
      page.languages.includes(language) && text(`${page.folder}languages/${language}.ftl`),
    ]);
    keepLanguage(language);
    return { language, shell, game };
  };
  const wanted = playersLanguage();
  return {
    offered: Object.keys(known).filter(isFetched).map((tag) => [tag, known[tag].name]),
    ready: isFetched(wanted) && (await Promise.race([fetchFiles(wanted).catch(() => {}), patience])),
    fetch: fetchFiles,
  };
}
