// 「邊個係你？」 is asked once: the circle's pages and its tables share the answer.
import { isOwnName, setOwnNames } from "../core/whose-phone.js";
import { changes, chooseMember, circle } from "./circle.js";

/** @param {import("./types.js").Person} person */
const spellings = ({ name }) => [
  name,
  ...circle.merges.filter(({ into }) => into === name).map((merge) => merge.name),
];

function tellTables() {
  const me = circle.people.find(({ id }) => id === circle.member);
  if (me?.named) setOwnNames(spellings(me));
}

/** @param {string} address one of the page's links that say whose phone this is, or is not */
export async function answerWho(address) {
  setOwnNames([]);
  await chooseMember(address);
}

export function startMember() {
  changes.subscribe(tellTables);
  tellTables();
  const known = circle.people.find((person) => person.named && spellings(person).some(isOwnName));
  if (circle.member || !known) return;
  chooseMember(`/c/${circle.token}/member?person=${known.id}`).catch(() => {});
}
