// The server's JSON. `npm run types` writes this file from the OpenAPI document.

export type AdminAct =
  | {
      open: boolean;
      type: "registration";
    }
  | {
      player: string;
      type: "reset_password";
    }
  | {
      muted: boolean;
      player: string;
      type: "mute";
    }
  | {
      banned: boolean;
      player: string;
      type: "ban";
    }
  | {
      game: string;
      type: "end_game";
    }
  | {
      report: number;
      type: "close_report";
    }
  | {
      days: number;
      type: "clear_games";
    }
  | {
      days: number;
      type: "clear_guests";
    };
export type ArchivedGame = PublishedListing & {
  date: string;
};
export type PublishedListing = Listing & {
  called_off: boolean;
  clock_label?: string | null;
  host: string;
  places?: number[] | null;
  reserved_for: string[];
  shape: TableShape;
  winners?: string | null;
};
export type ClaimKind = "reserved" | "replaced" | "unknown";
export type ClientFrame = ClientMessage & {
  game_id?: string | null;
};
export type ClientMessage =
  | {
      token: string;
      type: "hello";
    }
  | (MoveRequest & {
      type: "move";
    })
  | {
      command: GameCommand;
      type: "command";
    }
  | {
      type: "ping";
    }
  | {
      type: "follow";
    }
  | {
      type: "unfollow";
    };
export type GameCommand =
  | {
      seat?: number | null;
      type: "resign";
    }
  | {
      revision: number;
      type: "draw";
    }
  | {
      revision: number;
      type: "takeback";
    }
  | {
      type: "decline";
    }
  | {
      key?: string | null;
      text: string;
      type: "chat";
    }
  | {
      type: "rematch";
    }
  | {
      level: string;
      seat: number;
      type: "seat_computer";
    }
  | {
      kind: string;
      offers: number;
      revision: number;
      type: "offer";
    }
  | {
      accept: boolean;
      offer: number;
      type: "answer";
    }
  | {
      type: "leave";
    }
  | {
      type: "cancel";
    }
  | {
      type: "reclaim";
    }
  | {
      key?: string | null;
      player?: string | null;
      seat: number;
      type: "sit";
    }
  | {
      key?: string | null;
      text: string;
      to?: string[] | null;
      type: "partner_chat";
    }
  | {
      level: string;
      type: "next_game";
    }
  | {
      type: "hinted";
    };
export type DraftEdit =
  | {
      hole: string;
      seat: number;
      type: "toggle";
    }
  | {
      hole: string;
      type: "erase";
    }
  | {
      seat: number;
      type: "turn";
    }
  | {
      seat: number;
      type: "bin";
    }
  | {
      rules: string;
      type: "rules";
    }
  | {
      text: string;
      type: "paste";
    }
  | {
      type: "clear";
    }
  | {
      type: "reset";
    };
export type GameRequest = NewGame & {
  rated?: boolean;
};
export type Visibility = "private" | "public";
export type InputKind =
  "choice" | "username" | "password" | "new_password" | "time" | "date" | "text";
export type RatingPoint = RatingInfo & {
  date: string;
  game: string;
};
export type KindTally = Tally & {
  label: string;
  rules: string;
};
export type LevelTally = LevelInfo & Tally;
export type OnlineGame = GameReport & {
  board: Board;
  chat_count: number;
  clock?: string | null;
  clock_running: boolean;
  host: string;
  id: string;
  movers: number[];
  notice?: string | null;
  offer?: null | OfferInfo;
  public: boolean;
  rematch?: string | null;
  revision: number;
  seats: SeatState[];
  sequence: number;
  spectators: number;
};
export type SeatKind = "open" | "person" | "computer";
export type U64 = number;
export type Relation = "none" | "followed" | "blocked";
export type PlayerRecord = RatingInfo & {
  against_people: Tally;
  by_kind: KindTally[];
  by_level: LevelTally[];
  fastest_wins: FastWin[];
  highest_level_beaten?: null | LevelInfo;
  history: RatingPoint[];
  matched_capture_level: LevelInfo;
  matched_level: LevelInfo;
  name: string;
  provisional: boolean;
  rated_games: number;
  results: Tally;
};
export type PortalTarget =
  | {
      path: string;
      type: "page";
    }
  | {
      id: string;
      type: "game";
    }
  | {
      game: string;
      type: "study";
    }
  | {
      path: string;
      type: "file";
    }
  | {
      request: PortalRequest;
      type: "request";
    }
  | {
      type: "unknown";
    };
export type PortalSequel =
  | {
      type: "tell";
      words: string;
    }
  | {
      path: string;
      type: "open";
    }
  | {
      type: "game";
    }
  | {
      path: string;
      type: "await";
    }
  | {
      type: "sign_in";
      words: string;
    }
  | {
      type: "sign_out";
    }
  | {
      type: "codes";
      words: string;
    }
  | {
      file: string;
      type: "download";
    }
  | {
      type: "reload";
    };
export type PublishedChatLine = ChatLine & {
  for_partners: boolean;
};
export type PublishedGame = OnlineGame & {
  called_off: boolean;
  claims: Claim[];
  clock_label?: string | null;
  halted: boolean;
  head_start?: string | null;
  host_away: boolean;
  labels: string[];
  levels?: (number | null)[];
  move_cap?: number | null;
  news: NewsItem[];
  offers: number;
  permissions: GamePermissions;
  rated?: boolean | null;
  ratings?: (null | SeatRating)[];
  rounds: number[];
  sets_each?: boolean;
  solitaire?: number | null;
  tags: {
    [k: string]: string;
  };
  teams?: TeamState[];
  tournament?: null | Competition;
};
export type TeamState = TeamInfo & {
  home: number[];
  name: string;
  place?: number | null;
  to_go: number;
};
export type PublishedHint = HintInfo & {
  ladder: string[];
};
export type PublishedTurningPoint = TurningPointInfo & {
  ladder: string[];
  round: number;
};
export type PublishedRules = RulesInfo & {
  head_starts: HeadStartInfo[];
  presets: Labelled[];
  shape: TableShape;
  tables: NamedTableInfo[];
};
export type ServerFrame =
  | {
      game: PublishedGame;
      type: "game";
    }
  | (Failure & {
      type: "error";
    })
  | {
      type: "heartbeat";
    }
  | {
      game: PublishedGame;
      kept: number;
      type: "changes";
    }
  | (Failure & {
      game_id: string;
    } & {
      type: "refused";
    });
export type ServerMessage =
  | {
      game: OnlineGame;
      type: "game";
    }
  | (Failure & {
      type: "error";
    })
  | {
      type: "heartbeat";
    };
export type StudyEdit =
  | {
      moves: string[];
      type: "play";
    }
  | {
      mark?: string | null;
      type: "mark";
    }
  | {
      text: string;
      type: "comment";
    }
  | {
      from: string;
      to: string;
      type: "draw";
    }
  | {
      type: "promote";
    }
  | {
      type: "delete";
    }
  | {
      details: StudyDetails;
      type: "describe";
    };
export type TournamentCommand =
  | {
      name?: string | null;
      type: "join";
    }
  | {
      player?: string | null;
      type: "sit_out";
    }
  | {
      player?: string | null;
      type: "resume";
    }
  | {
      type: "withdraw";
    }
  | {
      type: "start";
    }
  | {
      starts_at?: string | null;
      type: "schedule";
    }
  | {
      held: boolean;
      type: "hold";
    }
  | {
      type: "next_round";
    }
  | {
      name: string;
      type: "add_player";
    }
  | {
      level: string;
      type: "add_computer";
    }
  | {
      player: string;
      type: "remove";
    }
  | {
      pairing: number;
      places: number[];
      type: "result";
    }
  | {
      type: "finish";
    };
export type TournamentRequest = TournamentCommand & {
  nonce?: string | null;
};

export interface Schemas {
  AccountInfo: AccountInfo;
  AdminAct: AdminAct;
  AdminInfo: AdminInfo;
  Allowed: Allowed;
  AnalysisInfo: AnalysisInfo;
  AnalysisRequest: AnalysisRequest;
  Archive: Archive;
  ArchivedGame: ArchivedGame;
  Attempt: Attempt;
  AttemptRequest: AttemptRequest;
  Board: Board;
  ChallengeRequest: ChallengeRequest;
  Chat: Chat;
  ChatLine: ChatLine;
  ChoiceInfo: ChoiceInfo;
  ChoicesInfo: ChoicesInfo;
  ChoicesRequest: ChoicesRequest;
  Claim: Claim;
  ClaimKind: ClaimKind;
  ClientFrame: ClientFrame;
  ClientMessage: ClientMessage;
  Competition: Competition;
  Credentials: Credentials;
  DeviceInfo: DeviceInfo;
  Done: Done;
  DraftEdit: DraftEdit;
  DraftInfo: DraftInfo;
  DraftRequest: DraftRequest;
  ExerciseInfo: ExerciseInfo;
  Exercises: Exercises;
  Failure: Failure;
  FastWin: FastWin;
  FilterChoices: FilterChoices;
  GameCommand: GameCommand;
  GamePermissions: GamePermissions;
  GameReport: GameReport;
  GameRequest: GameRequest;
  GameSummary: GameSummary;
  HabitInfo: HabitInfo;
  HeadStartInfo: HeadStartInfo;
  HintInfo: HintInfo;
  InputKind: InputKind;
  KindRating: KindRating;
  KindTally: KindTally;
  Labelled: Labelled;
  Leader: Leader;
  Leaderboard: Leaderboard;
  LevelInfo: LevelInfo;
  LevelTally: LevelTally;
  Levels: Levels;
  LineInfo: LineInfo;
  ListedPlayer: ListedPlayer;
  Listing: Listing;
  Listings: Listings;
  LogEntry: LogEntry;
  MadeGame: MadeGame;
  MistakePuzzles: MistakePuzzles;
  MoveRequest: MoveRequest;
  NamedTableInfo: NamedTableInfo;
  NewGame: NewGame;
  NewPlayer: NewPlayer;
  NewReport: NewReport;
  NewStudy: NewStudy;
  NewTournament: NewTournament;
  NewsItem: NewsItem;
  NewsRequest: NewsRequest;
  Nudge: Nudge;
  OfferInfo: OfferInfo;
  OnlineGame: OnlineGame;
  OptionInfo: OptionInfo;
  OwnGame: OwnGame;
  PairingInfo: PairingInfo;
  PasswordChange: PasswordChange;
  PasswordProof: PasswordProof;
  PastGame: PastGame;
  People: People;
  PerformanceInfo: PerformanceInfo;
  PlayerNews: PlayerNews;
  PlayerProfile: PlayerProfile;
  PlayerRecord: PlayerRecord;
  PortalBoard: PortalBoard;
  PortalButton: PortalButton;
  PortalChoice: PortalChoice;
  PortalForm: PortalForm;
  PortalGrid: PortalGrid;
  PortalInput: PortalInput;
  PortalLine: PortalLine;
  PortalPage: PortalPage;
  PortalRequest: PortalRequest;
  PortalRow: PortalRow;
  PortalSection: PortalSection;
  PortalSequel: PortalSequel;
  PortalStage: PortalStage;
  PortalTarget: PortalTarget;
  PracticeAttempt: PracticeAttempt;
  PracticeInfo: PracticeInfo;
  Profile: Profile;
  PublishedChat: PublishedChat;
  PublishedChatLine: PublishedChatLine;
  PublishedGame: PublishedGame;
  PublishedHint: PublishedHint;
  PublishedListing: PublishedListing;
  PublishedListings: PublishedListings;
  PublishedReview: PublishedReview;
  PublishedReviewProgress: PublishedReviewProgress;
  PublishedRules: PublishedRules;
  PublishedStudy: PublishedStudy;
  PublishedTurningPoint: PublishedTurningPoint;
  PushKey: PushKey;
  PushKeys: PushKeys;
  PushSubscriptionInfo: PushSubscriptionInfo;
  RatingInfo: RatingInfo;
  RatingPoint: RatingPoint;
  RecordGames: RecordGames;
  RecoveryCodes: RecoveryCodes;
  RecoveryRequest: RecoveryRequest;
  Relation: Relation;
  RelationChange: RelationChange;
  ReportInfo: ReportInfo;
  Restricted: Restricted;
  ReviewInfo: ReviewInfo;
  ReviewProgress: ReviewProgress;
  RulesInfo: RulesInfo;
  SeatInfo: SeatInfo;
  SeatKind: SeatKind;
  SeatRating: SeatRating;
  SeatState: SeatState;
  SeekInfo: SeekInfo;
  SeekRequest: SeekRequest;
  ServerFrame: ServerFrame;
  ServerInfo: ServerInfo;
  ServerMessage: ServerMessage;
  SignInRequest: SignInRequest;
  SignedIn: SignedIn;
  StandingInfo: StandingInfo;
  StudyChange: StudyChange;
  StudyDetails: StudyDetails;
  StudyEdit: StudyEdit;
  StudyListing: StudyListing;
  StudyListings: StudyListings;
  StudyRow: StudyRow;
  StudySpot: StudySpot;
  TableShape: TableShape;
  Tally: Tally;
  TeamInfo: TeamInfo;
  TeamState: TeamState;
  TournamentCommand: TournamentCommand;
  TournamentInfo: TournamentInfo;
  TournamentRequest: TournamentRequest;
  TurningPointInfo: TurningPointInfo;
  Visibility: Visibility;
  u64: U64;
}
export interface AccountInfo {
  devices: DeviceInfo[];
  is_admin: boolean;
  recovery_codes_left: number;
  username?: string | null;
}
export interface DeviceInfo {
  id: string;
  is_current: boolean;
  label: string;
  used: string;
}
export interface AdminInfo {
  is_registration_open: boolean;
  log: LogEntry[];
  reports: ReportInfo[];
  restricted: Restricted[];
}
export interface LogEntry {
  act: string;
  admin_name?: string | null;
  count: number;
  subject: string;
  subject_name?: string | null;
  time: string;
}
export interface ReportInfo {
  date: string;
  game?: string | null;
  player: string;
  player_name: string;
  report: number;
  reporter_name: string;
  text: string;
}
export interface Restricted {
  id: string;
  is_banned: boolean;
  is_muted: boolean;
  name: string;
}
export interface Allowed {
  arrange?: number[];
  may: string[];
  replace: number[];
  sit?: number[];
  undo_seat?: number | null;
}
export interface AnalysisInfo {
  bar_rival?: number | null;
  bar_seat: number;
  bar_share: number;
  depth: number;
  is_finished: boolean;
  lines: LineInfo[];
  nodes: number;
  unit: string;
}
export interface LineInfo {
  label: string;
  lead: number;
  moves: string[];
}
export interface AnalysisRequest {
  lines: number;
  place: string;
}
export interface Archive {
  games: ArchivedGame[];
  next?: number | null;
}
export interface Listing {
  clock?: string | null;
  ended?: string | null;
  id: string;
  moves: number;
  names: string[];
  open_seats: number;
  position: string;
  rules: string;
  summary: string;
  turn?: number | null;
  waiting_for?: string | null;
}
export interface TableShape {
  point_rows: number;
  teams: TeamInfo[];
}
export interface TeamInfo {
  label: string;
  seats: number[];
}
export interface Attempt {
  answer: string[];
  board: Board;
  feedback: string;
  goals: string[];
  rules: string;
  text: string;
  title: string;
  verdict: string;
}
export interface Board {
  movable: string[];
  position: string;
  scores: number[];
  stragglers: string[];
  turn?: number | null;
}
export interface AttemptRequest {
  moves: string[];
}
export interface ChallengeRequest {
  clock?: string | null;
  key?: string | null;
  name: string;
  rated?: boolean;
  rules?: string | null;
}
export interface Chat {
  lines: ChatLine[];
}
export interface ChatLine {
  name: string;
  number: number;
  seat: number;
  text: string;
}
export interface ChoiceInfo {
  can_stop: boolean;
  captures: string[];
  continues: boolean;
  path: string[];
  to: string;
}
export interface ChoicesInfo {
  can_stop: boolean;
  captures: string[];
  next: ChoiceInfo[];
}
export interface ChoicesRequest {
  path: string[];
  position: string;
  rules: string;
}
export interface Claim {
  kind: ClaimKind;
  name: string;
  player: string;
  seat: number;
}
export interface MoveRequest {
  move: string;
  revision: number;
}
export interface Competition {
  id: string;
  name: string;
  no_show: number;
  round: number;
}
export interface Credentials {
  id: string;
  token: string;
}
export interface Done {}
export interface DraftInfo {
  counts: number[];
  position: string;
  problem?: string | null;
  rules: string;
  turn: number;
}
export interface DraftRequest {
  edit?: null | DraftEdit;
  position?: string | null;
  rules: string;
}
export interface ExerciseInfo {
  grade: number;
  id: string;
  title: string;
}
export interface Exercises {
  daily: string;
  guide: Labelled[];
  lessons: ExerciseInfo[];
  puzzles: ExerciseInfo[];
}
export interface Labelled {
  description?: string | null;
  label: string;
  value: string;
}
export interface Failure {
  error: string;
  message: string;
}
export interface FastWin {
  against: string;
  date: string;
  game: string;
  label: string;
  moves: number;
  rules: string;
}
export interface FilterChoices {
  opponent: Labelled[];
  result: Labelled[];
  rules: Labelled[];
}
export interface GamePermissions {
  claimants: {
    [k: string]: Allowed;
  };
  host: Allowed;
  seats: Allowed[];
  visitor: Allowed;
}
export interface GameReport {
  ended?: string | null;
  moves: string[];
  places?: number[] | null;
  position: string;
  rules: string;
  start: string;
  turn?: number | null;
}
export interface NewGame {
  clock?: string | null;
  key?: string | null;
  rules?: string | null;
  seats: string[];
  start?: string | null;
  visibility?: null | Visibility;
}
export interface GameSummary {
  lines: string[];
  margin?: number | null;
  next_level?: null | LevelInfo;
  rating_after?: null | RatingInfo;
  rating_before?: null | RatingInfo;
}
export interface LevelInfo {
  label: string;
  level: number;
  rating: number;
  value: string;
}
export interface RatingInfo {
  deviation: number;
  rating: number;
}
export interface HabitInfo {
  count: number;
  kind: string;
  lesson: string;
  lesson_title: string;
  text: string;
}
export interface HeadStartInfo {
  moves: number;
  seat: number;
  start: string;
}
export interface HintInfo {
  move: string;
  reason: string;
}
export interface KindRating {
  deviation: number;
  games: number;
  history: RatingPoint[];
  kind: string;
  label: string;
  provisional: boolean;
  rating: number;
}
export interface Tally {
  drawn: number;
  games: number;
  lost: number;
  won: number;
}
export interface Leader {
  games: number;
  id: string;
  name: string;
  provisional: boolean;
  rating: number;
}
export interface Leaderboard {
  kind: string;
  kinds: string[];
  leaders: Leader[];
}
export interface Levels {
  levels: LevelInfo[];
}
export interface ListedPlayer {
  id: string;
  is_online: boolean;
  name: string;
}
export interface Listings {
  games: Listing[];
  sequence: number;
}
export interface MadeGame {
  id: string;
}
export interface MistakePuzzles {
  puzzles: ExerciseInfo[];
}
export interface NamedTableInfo {
  current: boolean;
  description: string;
  label: string;
  name: string;
  rules: string;
  sets_each: boolean;
  shape: TableShape;
  start: string;
}
export interface NewPlayer {
  name: string;
}
export interface NewReport {
  game?: string | null;
  player: string;
  text: string;
}
export interface NewStudy {
  better_moves?: boolean;
  game?: string | null;
  number?: number | null;
  position?: string | null;
  record?: string | null;
  rules?: string | null;
}
export interface NewTournament {
  clock?: string | null;
  key?: string | null;
  name: string;
  no_show?: number | null;
  nonce?: string | null;
  on_boards?: boolean;
  options?: string | null;
  pause?: number | null;
  players?: number | null;
  public?: boolean;
  rated?: boolean;
  rounds?: number | null;
  rules?: string | null;
  starts_at?: string | null;
  system: string;
}
export interface NewsItem {
  kind: string;
  name: string;
  seat: number;
  text: string;
}
export interface NewsRequest {
  after?: number | null;
  token: string;
  watching?: string | null;
}
export interface Nudge {
  game: string;
  key: string;
  kind: string;
  text: string;
}
export interface OfferInfo {
  agreed: number[];
  by: number;
  kind: string;
}
export interface SeatState {
  connected: boolean;
  kind: SeatKind;
  level?: string | null;
  name: string;
  place?: number | null;
  player?: string | null;
  replaceable: boolean;
  time_left?: null | U64;
}
export interface OptionInfo {
  choices: Labelled[];
  current: string;
  name: string;
  title: string;
}
export interface OwnGame {
  awaits_me: boolean;
  id: string;
  moves: number;
}
export interface PairingInfo {
  absent: string[];
  bye: boolean;
  corrected: boolean;
  game?: string | null;
  number: number;
  places?: number[] | null;
  players: string[];
}
export interface PasswordChange {
  new_password: string;
  password: string;
}
export interface PasswordProof {
  password?: string;
}
export interface PastGame {
  change: number;
  date: string;
  id: string;
  kind: string;
  others: string[];
  place: number;
  result: string;
}
export interface People {
  blocked: ListedPlayer[];
  followed: ListedPlayer[];
  online: ListedPlayer[];
  online_count: number;
}
export interface PerformanceInfo {
  accuracy?: number | null;
  habit?: null | HabitInfo;
  seat: number;
}
export interface PlayerNews {
  call?: string | null;
  games: OwnGame[];
  nudges: Nudge[];
  seek?: null | SeekInfo;
  sequence: number;
  summons?: string | null;
}
export interface SeekInfo {
  label: string;
  offers_computer: boolean;
}
export interface PlayerProfile {
  games: PastGame[];
  has_account: boolean;
  id: string;
  is_online: boolean;
  name: string;
  ratings: KindRating[];
  relation: Relation;
  score?: null | Tally;
}
export interface PortalBoard {
  game: string;
  names: string[];
  position: string;
  rules: string;
  shape: TableShape;
  status: string;
}
export interface PortalButton {
  is_marked: boolean;
  label: string;
  target: PortalTarget;
}
export interface PortalRequest {
  body: unknown;
  form?: null | PortalForm;
  method: string;
  path: string;
  sequel: PortalSequel;
}
export interface PortalForm {
  accept: string;
  inputs: PortalInput[];
  note: string;
  title: string;
}
export interface PortalInput {
  choices: PortalChoice[];
  is_optional: boolean;
  kind: InputKind;
  label: string;
  name: string;
  text: string;
}
export interface PortalChoice {
  label: string;
  value: unknown;
}
export interface PortalGrid {
  columns: string[];
  lines: PortalLine[];
}
export interface PortalLine {
  cells: string[];
  is_marked: boolean;
  target?: null | PortalTarget;
}
export interface PortalPage {
  about: string;
  is_live: boolean;
  is_projected: boolean;
  sections: PortalSection[];
  tabs: PortalButton[];
  title: string;
}
export interface PortalSection {
  boards: PortalBoard[];
  bracket: PortalStage[];
  buttons: PortalButton[];
  graph: RatingPoint[];
  grid?: null | PortalGrid;
  heading: string;
  invitation?: string | null;
  is_tiled: boolean;
  note: string;
  rows: PortalRow[];
  time?: string | null;
}
export interface PortalStage {
  heading: string;
  matches: PortalLine[][];
}
export interface PortalRow {
  buttons: PortalButton[];
  detail: string;
  is_marked: boolean;
  lead: string;
  target?: null | PortalTarget;
  title: string;
  value: string;
}
export interface PracticeAttempt {
  gave_up?: boolean;
  moves: string[];
}
export interface PracticeInfo {
  due: ExerciseInfo[];
  rating?: number | null;
  rating_text: string;
}
export interface Profile {
  id: string;
  name: string;
}
export interface PublishedChat {
  lines: PublishedChatLine[];
}
export interface SeatRating {
  provisional: boolean;
  rating: number;
}
export interface PublishedListings {
  filters: FilterChoices;
  games: PublishedListing[];
  sequence: number;
}
export interface PublishedReview {
  leads: number[][];
  seats: PerformanceInfo[];
  turning_points: PublishedTurningPoint[];
  unit: string;
}
export interface TurningPointInfo {
  better: string;
  index: number;
  kind: string;
  loss: number;
  played: string;
  reason: string;
  seat: number;
}
export interface PublishedReviewProgress {
  done: number;
  review?: null | PublishedReview;
  total: number;
}
export interface RulesInfo {
  capture: boolean;
  caution?: string | null;
  options: OptionInfo[];
  preset: string;
  rules: string;
  seats: SeatInfo[];
  start: string;
  summary: string;
}
export interface SeatInfo {
  target: string[];
  turn: number;
}
export interface PublishedStudy {
  details: StudyDetails;
  heading: string;
  id: string;
  is_mine: boolean;
  record: string;
  revision: number;
  rows: StudyRow[];
  rules: string;
  spot: StudySpot;
}
export interface StudyDetails {
  date: string;
  names: string[];
  title: string;
}
export interface StudyRow {
  begins_round: boolean;
  comment: string;
  depth: number;
  is_break: boolean;
  place: string;
  round: number;
  seat: number;
  text: string;
}
export interface StudySpot {
  alternatives: string[];
  board: Board;
  can_promote: boolean;
  comment: string;
  drawings: string[][];
  last: string;
  last_move?: string | null;
  last_mover?: number | null;
  mark?: string | null;
  next?: string | null;
  place: string;
  previous?: string | null;
  status: string;
}
export interface PushKey {
  key: string;
}
export interface PushKeys {
  auth: string;
  p256dh: string;
}
export interface PushSubscriptionInfo {
  endpoint: string;
  keys: PushKeys;
  language?: string | null;
  page: string;
}
export interface RecordGames {
  headings: string[];
}
export interface RecoveryCodes {
  recovery_codes: string[];
}
export interface RecoveryRequest {
  code: string;
  new_password: string;
  username: string;
}
export interface RelationChange {
  relation: Relation;
}
export interface ReviewInfo {
  leads: number[][];
  turning_points: TurningPointInfo[];
  unit: string;
}
export interface ReviewProgress {
  done: number;
  review?: null | ReviewInfo;
  total: number;
}
export interface SeekRequest {
  clock: string;
  key?: string | null;
  nonce?: string | null;
  players: number;
  rated?: boolean;
}
export interface ServerInfo {
  clocks: Labelled[];
  levels: string[];
  needs_key: boolean;
  presets: Labelled[];
}
export interface SignInRequest {
  bring_games?: boolean;
  password: string;
  username: string;
}
export interface SignedIn {
  id: string;
  name: string;
  token: string;
}
export interface StandingInfo {
  games: number;
  name: string;
  player: string;
  points: number;
  rank: number;
  status: string;
  tie_breaks: number[];
}
export interface StudyChange {
  edit?: null | StudyEdit;
  place: string;
  record?: string | null;
  revision: number;
}
export interface StudyListing {
  heading: string;
  id: string;
  moves: number;
}
export interface StudyListings {
  studies: StudyListing[];
}
export interface TournamentInfo {
  clock?: string | null;
  ended: boolean;
  held: boolean;
  id: string;
  name: string;
  no_show: number;
  on_boards: boolean;
  organiser: string;
  pause: number;
  planned_rounds?: number | null;
  public: boolean;
  rated: boolean;
  rounds: PairingInfo[][];
  rules: string;
  standings: StandingInfo[];
  started: boolean;
  starts_at?: string | null;
  system: string;
  tie_breaks: string[];
}
