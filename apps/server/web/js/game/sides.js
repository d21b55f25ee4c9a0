// Who plays with whom. A side is a team, or without teams a single seat.

/** @import { PublishedGame } from "../protocol.js" */

import { teamOf } from "../board/marble.js";
import { levelIn } from "../ui/levels.js";
import { say } from "../words/say.js";

/**
 * @typedef {object} Side
 * @property {number[]} seats
 * @property {string} name Its players' names, where those tell it from the others.
 * @property {string} title What to call it in the singular: its one player, or else its team.
 */

/**
 * @param {PublishedGame} game
 * @returns {Side[]}
 */
export function sidesOf({ teams, labels, sets_each }) {
  if (!teams) {
    return labels.map((name, index) => ({ seats: [index + 1], name, title: name }));
  }
  return teams.map(({ seats, name, label }) => ({ seats, name, title: sets_each ? name : label }));
}

/**
 * The sides that these seats are on, each once, in the order of the seats.
 * @param {PublishedGame} game
 * @param {number[]} seats
 */
export function sidesWith(game, seats) {
  const sides = sidesOf(game);
  return [...new Set(seats.flatMap((seat) => sides.filter((side) => side.seats.includes(seat))))];
}

/**
 * Whether a seat has filled its target. Only teams tell, since any other seat then has its place.
 * @param {PublishedGame} game
 * @param {number} seat
 */
export function isHome({ teams = [] }, seat) {
  return teams.some(({ home }) => home.includes(seat));
}

/**
 * One seat for each player. With several sets each, a team's first seat stands for the rest.
 * @param {PublishedGame} game
 * @param {number[]} seats
 */
export function onePerPlayer(game, seats) {
  return game.sets_each ? sidesWith(game, seats).map((side) => side.seats[0]) : seats;
}

/**
 * What to call whoever plays a seat. One player's sets share this name.
 * @param {PublishedGame} game
 * @param {number} seat
 */
export function playerName(game, seat) {
  const team = teamOf(seat, game.teams ?? []);
  const { kind, name } = game.seats[seat - 1];
  if (!game.sets_each || !team) {
    return game.labels[seat - 1];
  }
  if (kind === "open") {
    return game.labels[team.seats[0] - 1];
  }
  if (team.name !== team.label) {
    return team.name;
  }
  // Namesakes, whom the server's sentences call by their teams.
  const mark = team.label;
  const level = levelIn(game, seat);
  return level ? say("page-computer-marked", { level, mark }) : say("name-marked", { name, mark });
}

/**
 * Whether anyone sits at the table, or is still to come, besides those in these seats.
 * @param {PublishedGame} game
 * @param {number[]} seats
 */
export function hasCompany(game, seats) {
  return game.seats.some(({ kind }, index) => kind !== "computer" && !seats.includes(index + 1));
}

/**
 * Whether nobody holds a seat, and it is kept for nobody.
 * @param {PublishedGame} game
 * @param {number} seat
 */
export function isFree({ seats, claims }, seat) {
  return seats[seat - 1].kind === "open" && !claims.some((claim) => claim.seat === seat);
}

/**
 * The other people on my teams, also those whose seat is only kept for them.
 * @param {PublishedGame} game
 * @param {number[]} mySeats
 */
export function partnerNames(game, mySeats) {
  const names = [];
  for (const seat of sidesWith(game, mySeats).flatMap(({ seats }) => seats)) {
    const claim = game.claims.find((claim) => claim.seat === seat);
    if (claim) {
      names.push(claim.name);
    } else if (game.seats[seat - 1].kind === "person" && !mySeats.includes(seat)) {
      names.push(game.labels[seat - 1]);
    }
  }
  return names;
}

/**
 * The ids of the people on my teams, and of those for whom a seat there is kept.
 * @param {PublishedGame} game
 * @param {number[]} mySeats
 */
export function partnerIds(game, mySeats) {
  const seats = sidesWith(game, mySeats).flatMap((side) => side.seats);
  const sitting = seats.flatMap((seat) => game.seats[seat - 1].player ?? []);
  const claims = game.claims.filter((claim) => seats.includes(claim.seat));
  return [...sitting, ...claims.map((claim) => claim.player)];
}
