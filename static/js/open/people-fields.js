// Who has come: one list of names, of which the first take the seats and the rest wait.
import { button, choices } from "../core/controls.js";
import { el, fill } from "../core/dom.js";
import { field } from "../core/fields.js";
import { usedNames } from "../core/my-tables.js";
import { t, tn } from "../core/words.js";
import { removeButton } from "./remove-button.js";

/** @typedef {ReturnType<typeof field>} Field */

const MOST_USED_NAMES = 10;

/** @param {number} count */
export const playerCount = (count) => tn("{count} player", "{count} players", count);

export class PeopleFields {
  /** @type {Field[]} */
  #boxes = [];
  /** @type {Pick<import("./types.js").GameForm, "seatCounts" | "seats" | "seatName">} */
  #game = { seatCounts: [], seats: 0, seatName: String };
  /** As last asked for, which another game may not allow. */
  #wantedSeats = 0;
  #alone = false;
  /** @type {HTMLButtonElement[]} */
  #offered = [];
  #onSeats;
  #counts = el("div", { class: "seat-count" });
  #names = el("div", { class: "stack people-fields" });
  element = el("div", { class: "stack" }, this.#counts, this.#names);

  /** @param {(seats: number) => void} onSeats */
  constructor(onSeats) {
    this.#onSeats = onSeats;
    this.element.addEventListener("input", () => this.#markOffered());
  }

  get seats() {
    const { seatCounts, seats } = this.#game;
    return seatCounts.includes(this.#wantedSeats) ? this.#wantedSeats : seats;
  }

  /** Everything typed, whether or not this game asks for it. */
  get typed() {
    return { people: this.#boxes.map(({ input }) => input.value), seats: this.#wantedSeats };
  }

  get #waiting() {
    return this.#alone ? [] : this.#boxes.slice(this.seats).filter(isFilled);
  }

  read() {
    const seated = this.#boxes.slice(0, this.seats);
    const resting = this.#waiting.map(({ input }) => input.value);
    return {
      players: seated.map(({ input }, seat) => (seat && this.#alone ? "" : input.value)),
      ...(resting.length > 0 && { resting }),
    };
  }

  /** @param {string[]} people @param {number} [seats] */
  write(people, seats = 0) {
    this.#wantedSeats = seats;
    this.#boxes = people.map(newBox);
  }

  /** @param {import("./types.js").GameForm} game @param {boolean} alone */
  show(game, alone) {
    this.#game = game;
    this.#alone = alone;
    const count = choices({
      label: t("Players"),
      options: game.seatCounts.map((value) => ({ value, label: playerCount(value) })),
      value: this.seats,
      onChange: (seats) => {
        this.#wantedSeats = seats;
        this.#reseat();
      },
    });
    fill(this.#counts, count.element);
    this.#counts.hidden = game.seatCounts.length < 2;
    this.#reseat();
  }

  /** @param {string} path such as `players.1` or `resting.0` @returns {Field | undefined} */
  boxAt(path) {
    const [list, index] = path.split(".");
    if (list === "players") return this.#boxes[Number(index)];
    return list === "resting" ? this.#waiting[Number(index)] : undefined;
  }

  clearErrors() {
    for (const box of this.#boxes) box.setError("");
  }

  /** A name that loses its seat stays in sight, as someone who waits. */
  #reseat() {
    this.#boxes = this.#boxes.filter((box, place) => place < this.seats || isFilled(box));
    while (this.#boxes.length < this.seats) this.#boxes.push(newBox());
    this.#arrange();
    this.#onSeats(this.seats);
  }

  #arrange() {
    const { seats } = this;
    const shown = this.#alone ? this.#boxes.slice(0, 1) : this.#boxes;
    shown.forEach(({ element }, place) => {
      const waiting = t("Waiting {number}", { number: place - seats + 1 });
      const label = place < seats ? this.#game.seatName(place) : waiting;
      element.querySelector("label")?.replaceChildren(this.#alone ? t("Your name") : label);
    });
    const seated = shown.slice(0, seats).map(({ element }) => element);
    fill(
      this.#names,
      el("div", { class: "seat-names" }, seated),
      this.#usedNames(),
      shown.slice(seats).map((box) => this.#waitingRow(box)),
      !this.#alone &&
        button(`+ ${t("Someone is waiting for a seat")}`, () => this.#add().input.focus(), "quiet"),
    );
    this.#markOffered();
  }

  /** @param {Field} box */
  #waitingRow(box) {
    const remove = removeButton(t("Remove this person"), () => {
      this.#boxes = this.#boxes.filter((other) => other !== box);
      this.#reseat();
    });
    return el("div", { class: "waiting-name" }, box.element, remove);
  }

  #add(name = "") {
    const box = newBox(name);
    this.#boxes.push(box);
    this.#arrange();
    return box;
  }

  #usedNames() {
    const unnamed = this.#boxes.slice(0, this.seats).map((_, seat) => this.#game.seatName(seat));
    const names = usedNames().filter((name) => !unnamed.includes(name));
    this.#offered = names
      .slice(0, MOST_USED_NAMES)
      .map((name) => button(el("bdi", {}, name), () => this.#toggle(name), "choice"));
    const group = { class: "name-chips", role: "group", "aria-label": t("Names used before") };
    return names.length > 0 && el("div", group, this.#offered);
  }

  /** A name goes into the first empty box, and a second tap takes it out. @param {string} name */
  #toggle(name) {
    const holder = this.#holderOf(name);
    const box = holder ?? (this.#alone ? this.#boxes[0] : this.#boxes.find((b) => !isFilled(b)));
    if (box) {
      box.input.value = holder ? "" : name;
      box.input.dispatchEvent(new Event("input", { bubbles: true }));
    } else this.#add(name);
  }

  /** @param {string | null} name */
  #holderOf(name) {
    const boxes = this.#alone ? this.#boxes.slice(0, 1) : this.#boxes;
    return boxes.find(({ input }) => input.value.trim() === name);
  }

  #markOffered() {
    for (const chip of this.#offered) {
      chip.setAttribute("aria-pressed", `${Boolean(this.#holderOf(chip.textContent))}`);
    }
  }
}

function newBox(value = "") {
  const placeholder = t("Name (optional)");
  return field({ label: "", value, placeholder, dir: "auto", enterkeyhint: "next" });
}

/** @param {Field} box */
function isFilled({ input }) {
  return input.value.trim() !== "";
}
