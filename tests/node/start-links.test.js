import assert from "node:assert/strict";
import { test } from "node:test";
import { findLink } from "../../static/js/core/links.js";

const TOKEN = "AbCdEfGhIjKlMnOpQrSt12";
const SITE = "https://mj.example:8443";
const LINK = `${SITE}/t/${TOKEN}`;
const fullWidth = (text) =>
  text.replace(/./g, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0));

test("a link is found however it was pasted", () => {
  for (const pasted of [
    `[25/12 21:03] 阿明: 星期五枱 即時睇分\n${LINK} come now`,
    `\u200e　「${LINK}」。`,
    `(${LINK})`,
    `${LINK}（今晚）`,
    `${LINK}tonight`,
    `*${LINK}/*`,
    `${LINK.slice(0, -9)}\n${LINK.slice(-9)}?lang=en`,
    fullWidth(LINK),
    `https://l.example/redirect?u=${encodeURIComponent(LINK)}&h=1`,
  ]) {
    assert.deepEqual(findLink(pasted), { origin: SITE, path: `/t/${TOKEN}` }, pasted);
  }
});

test("a result, a circle and a bare token lead to their pages", () => {
  const paths = [`/r/${TOKEN}.png`, `mj.example/c/${TOKEN}`, ` ${TOKEN} `].map(findLink);
  assert.deepEqual(
    paths.map(({ path }) => path),
    [`/r/${TOKEN}`, `/c/${TOKEN}`, `/t/${TOKEN}`],
  );
});

test("words, and a link that was cut short, are no link", () => {
  for (const pasted of ["", "今晚打牌？", LINK.slice(0, -1), "100% sure"]) {
    assert.equal(findLink(pasted), null, pasted);
  }
});
