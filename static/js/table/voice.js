import { toast } from "../core/toast.js";
import { t } from "../core/words.js";
import { prefer, preferences } from "./preferences.js";
import { play, unlockTones } from "./tones.js";

const speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
// A voice would read out each one's own name.
const EMOJI = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]|\u200d|\ufe0f/gu;
const VOICE_LIST_WAIT_MS = 1500;

let tapped = false;

/** Any other Chinese voice reads Mandarin, and so does Android's `zh-HK`. */
function cantoneseVoice() {
  const voices = speech?.getVoices() ?? [];
  const speaking = (/** @type {RegExp} */ tag) => voices.find((voice) => tag.test(voice.lang));
  const android = /Android/.test(navigator.userAgent);
  return speaking(/^yue/i) ?? (android ? undefined : speaking(/^zh[-_](Hant[-_])?HK/i));
}

/**
 * @param {string} text
 * @returns {boolean} false when the phone has no Cantonese voice
 */
function speak(text) {
  const voice = cantoneseVoice();
  if (!speech || !voice) return false;
  const utterance = new SpeechSynthesisUtterance(text.replace(EMOJI, ""));
  utterance.voice = voice;
  utterance.lang = voice.lang.replaceAll("_", "-").replace(/-#.*/, "");
  // `onend` may never fire, so nothing waits for it: the newest call cuts in.
  if (speech.speaking || speech.pending) speech.cancel();
  speech.speak(utterance);
  return true;
}

/**
 * @param {string} call
 * @param {import("./tones.js").Tune} tune played instead, where no voice speaks Cantonese
 */
export function sound(call, tune) {
  if (!speak(call)) play(tune);
  // A watcher who reloads and only watches would never learn why the phone fell silent.
  if (!tapped) toast(t("No sound? Tap the screen once."));
}

/** iOS stays silent until one utterance has been started inside a tap. */
function unlock() {
  speech?.speak(new SpeechSynthesisUtterance(""));
  if (!cantoneseVoice()) unlockTones();
}

export function prepareVoice() {
  // Asking is what makes a browser start to load its list.
  speech?.getVoices();
  const firstTap = () => {
    tapped = true;
    if (preferences.voice) unlock();
  };
  addEventListener("click", firstTap, { once: true, capture: true });
}

/** Call it straight from a tap. */
export async function tryVoice() {
  const sample = "開枱喇，祝大家好手氣";
  if (speak(sample)) return;
  unlock();
  await new Promise((resolve) => {
    // Safari 15 has no such event, and its list is there from the start.
    speech?.addEventListener?.("voiceschanged", resolve, { once: true });
    setTimeout(resolve, VOICE_LIST_WAIT_MS);
  });
  if (speak(sample)) return;
  play("win");
  toast(voiceAdvice());
}

export function voiceAdvice() {
  return cantoneseVoice()
    ? t("No sound? Add a Cantonese voice in this phone's text-to-speech settings.")
    : t(
        "This phone has no Cantonese voice, so it plays tones. Add one in its text-to-speech settings.",
      );
}

/**
 * @param {import("../sync/table.js").Table} table
 * @param {boolean} voice
 */
export function switchVoice(table, voice) {
  prefer(table, { voice });
  if (voice) tryVoice();
  else speech?.cancel();
}
