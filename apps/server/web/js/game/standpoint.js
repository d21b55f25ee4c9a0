// How this browser's player stands to a game.

/** @import { PublishedGame } from "../protocol.js" */

import { myId } from "../net/identity.js";

/** @param {PublishedGame} game */
export function mySeatsIn(game) {
  const me = myId();
  const seats = [];
  for (const [index, { player }] of game.seats.entries()) {
    if (me && player === me) {
      seats.push(index + 1);
    }
  }
  return seats;
}

/** @param {PublishedGame} game */
export function myClaimsIn(game) {
  return game.claims.filter((claim) => claim.player === myId());
}

/** @param {PublishedGame} game */
export function isHostOf(game) {
  return game.host === myId();
}

/**
 * What the server says that I may do.
 * @param {PublishedGame} game
 */
export function allowedIn(game) {
  const { permissions } = game;
  const [seat] = mySeatsIn(game);
  if (seat) {
    return permissions.seats[seat - 1];
  }
  const [claim] = myClaimsIn(game);
  const asClaimant = claim && permissions.claimants[claim.player];
  if (asClaimant) {
    return asClaimant;
  }
  return isHostOf(game) ? permissions.host : permissions.visitor;
}

/**
 * The seats whose players have yet to finish or drop out, beginning with the one to move.
 * @param {PublishedGame} game
 */
export function seatsInPlay({ seats, turn }) {
  if (!turn) {
    return [];
  }
  const inTurnOrder = seats.map((_, offset) => ((turn - 1 + offset) % seats.length) + 1);
  return inTurnOrder.filter((seat) => !seats[seat - 1].place);
}

/** @param {PublishedGame} game */
export function hasOtherPeople(game) {
  return game.seats.some(({ player }) => player && player !== myId());
}
