// The server's JSON messages, as far as the page reads them. crates/protocol documents each field.

type Labelled = { value: string; label: string; description: string | null };
type ServerInfo = { presets: Labelled[]; levels: string[]; clocks: Labelled[] };
type OptionInfo = { name: string; title: string; current: string; choices: Labelled[] };
type Profile = { id: string; name: string };

interface RulesInfo {
  rules: string;
  preset: string;
  summary: string;
  caution: string | null;
  capture: boolean;
  start: string;
  seats: { target: string[]; turn: number }[];
  options: OptionInfo[];
}

interface Listing {
  id: string;
  summary: string;
  position: string;
  clock: string | null;
  names: string[];
  open_seats: number;
  moves: number;
  turn: number | null;
  waiting_for: string | null;
  ended: string | null;
}
type Listings = { sequence: number; games: Listing[] };

interface NewGame {
  rules?: string;
  seats: string[];
  clock?: string;
  visibility?: "private" | "public";
  start?: string;
  key?: string;
}

type Board = {
  position: string;
  turn: number | null;
  movable: string[];
  stragglers: string[];
  scores: number[];
};

interface SeatState {
  kind: "open" | "person" | "computer";
  name: string;
  player: string | null;
  level: string | null;
  connected: boolean;
  replaceable: boolean;
  place: number | null;
  time_left: number | null;
}

interface OnlineGame {
  id: string;
  revision: number;
  sequence: number;
  rules: string;
  start: string;
  position: string;
  moves: string[];
  movers: number[];
  turn: number | null;
  ended: string | null;
  places: number[] | null;
  board: Board;
  seats: SeatState[];
  host: string;
  clock: string | null;
  clock_running: boolean;
  offer: { kind: "draw" | "takeback"; by: number; agreed: number[] } | null;
  notice: string | null;
  spectators: number;
  chat_count: number;
  rematch: string | null;
}

type GameCommand =
  | { type: "resign" | "decline" | "rematch" }
  | { type: "draw" | "takeback"; revision: number }
  | { type: "chat"; text: string; key: string }
  | { type: "seat_computer"; seat: number; level: string };

type ChatLine = { number: number; seat: number; name: string; text: string };

type ChoiceInfo = {
  to: string;
  path: string[];
  can_stop: boolean;
  continues: boolean;
  captures: string[];
};
type ChoicesInfo = { can_stop: boolean; captures: string[]; next: ChoiceInfo[] };
type HintInfo = { move: string; reason: string };

type TurningPoint = {
  index: number;
  seat: number;
  played: string;
  better: string;
  loss: number;
  reason: string;
};
type ReviewInfo = { unit: string; leads: number[][]; turning_points: TurningPoint[] };
type ReviewProgress = { done: number; total: number; review: ReviewInfo | null };

type ExerciseInfo = { id: string; title: string; grade: number };
type Exercises = {
  lessons: ExerciseInfo[];
  puzzles: ExerciseInfo[];
  daily: string;
  guide: Labelled[];
};

interface Attempt {
  title: string;
  text: string;
  rules: string;
  board: Board;
  goals: string[];
  verdict: "trying" | "solved" | "failed";
  feedback: string;
  answer: string[];
}
