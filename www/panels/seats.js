/** @import { Seat, State } from "../../upfour.js" */
import { byId, create } from "../dom.js";
import { look } from "../players.js";
import { seatName } from "../words.js";

/** @type {Seat[]} */
const SEATS = ["human", "beginner", "casual", "strong", "expert", "perfect"];

const group = byId("seats", HTMLElement);

export const chosenSeats = () =>
  [...group.querySelectorAll("select")].map(({ value }) => /** @type {Seat} */ (value));

/**
 * Offers a choice for each player. One who is added sits like the last.
 * @param {State} state Of a game with the settings entered.
 * @param {Seat[]} seats
 */
export function offerSeats({ settings, solved }, seats) {
  const field = (/** @type {unknown} */ _, /** @type {number} */ index) => {
    const select = create(
      "select",
      {},
      ...SEATS.map((seat) => create("option", { value: seat }, seatName(seat, solved))),
    );
    select.value = seats[index] ?? seats.at(-1);
    return create("label", {}, look(index + 1).name, select);
  };
  group.replaceChildren(...Array.from({ length: settings.players }, field));
}
