import { expect, test as base } from "@playwright/test";
import { chromiumOptions } from "../support/chromium.ts";
import { startSpeechDispatcher } from "../support/speech-dispatcher.ts";

const test = base.extend({
  page: async ({ playwright, baseURL }, use) => {
    const { env, stop } = await startSpeechDispatcher();
    try {
      const options = { ...chromiumOptions(["--enable-speech-dispatcher"]), env };
      const browser = await playwright.chromium.launch(options);
      await use(await browser.newPage({ baseURL }));
      await browser.close();
    } finally {
      await stop();
    }
  },
});

for (const [name, tag, play] of [
  ["English", "en", "Play"],
  ["Spanish", "es", "Jugar"],
]) {
  test(`the browser's real synthesiser speaks a label in ${name}`, async ({ page }) => {
    const started: string[] = [];
    await page.exposeFunction("noteStart", (note: string) => started.push(note));
    await page.addInitScript(() => {
      const { noteStart } = window as unknown as { noteStart(note: string): void };
      const speak = speechSynthesis.speak.bind(speechSynthesis);
      speechSynthesis.speak = (utterance) => {
        utterance.onstart = () => noteStart(`${utterance.voice?.lang}: ${utterance.text}`);
        speak(utterance);
      };
    });

    await page.goto(`/sokoban/?scheme=direct&speech=voice&lang=${tag}`);
    await page.waitForFunction(() => speechSynthesis.getVoices().length > 0);
    const highlighted = page.locator("[aria-current] .cc-label");
    await expect(highlighted).toHaveText(play);
    await page.keyboard.press("ArrowDown");
    await expect(highlighted).not.toHaveText(play);

    // The clock is real here, so on a busy machine the key may be down for long enough to repeat.
    const label = expect.stringMatching(`^${tag}\\b.*: ${await highlighted.textContent()}`);
    await expect.poll(() => started, { timeout: 60_000 }).toContainEqual(label);
  });
}
