// The wire format, as docs/api.md describes it. For the type checker only.

type Color = "red" | "yellow" | "green" | "blue";
type Card = string;

interface Command {
  type: string;
  card?: Card;
  color?: Color;
  target?: number;
  uno?: boolean;
  value?: string;
}

interface Rules {
  target: number;
  scoring: "winner_takes" | "lowest_wins";
  teams: boolean;
  custom_cards: { text?: string }[];
  uno_call: "catch" | "penalty" | "off";
}

interface RoundResult {
  winner: number;
  blocked: boolean;
  hands: Card[][];
  points: number[];
  scores: number[];
}

interface View {
  seat: number | null;
  hand: Card[];
  drawn: Card | null;
  legal: Command[];
  legal_after_window: Command[];
  table_commands: string[];
  rules: Rules;
  phase: "before_deal" | "playing" | "between_rounds" | "finished" | "aborted";
  paused: boolean;
  round: number;
  hand_sizes: number[];
  draw_count: number;
  top: Card | null;
  color: Color | null;
  turn: number | null;
  direction: 1 | -1;
  penalty: number;
  uno_window: { seat: number; catchable: boolean } | null;
  scores: number[];
  round_result: RoundResult | null;
  winners: number[];
  places: number[];
  stand_ins: number[];
  forfeits: number[];
  seed_hash: string;
  hands?: Card[][];
}

interface EventFields {
  round_dealt: { round: number; dealer: number; hand: Card[]; hand_sizes: number[] };
  card_turned_up: { card: Card };
  pile_shuffled: { draw_count: number };
  color_chosen: { seat: number; color: Color };
  turn_began: { seat: number };
  card_played: { seat: number; card: Card; color: Color; target: number | null; jump_in: boolean };
  cards_drawn: { seat: number; count: number; reason: string; cards: Card[] | null };
  passed: { seat: number };
  seat_skipped: { seat: number };
  direction_changed: { direction: 1 | -1 };
  hands_moved: { how: string; seat: number; target: number | null; hand: Card[]; hand_sizes: number[] };
  penalty_raised: { seat: number; count: number };
  challenged: { seat: number; target: number; bluff: boolean; hand: Card[] | null };
  uno_called: { seat: number };
  uno_window_opened: { seat: number };
  uno_caught: { seat: number; target: number };
  round_ended: RoundResult;
  timed_out: { seat: number };
  stand_in_seated: { seat: number };
  player_returned: { seat: number };
  forfeited: { seat: number; reason: string };
  match_paused: { seat: number };
  match_resumed: { seat: number | null };
  clock_extended: { seconds: number };
  result_annulled: object;
  match_ended: { winners: number[]; early: boolean };
  match_aborted: { reason: string };
}
type MatchEvent = {
  [T in keyof EventFields]: { type: T; seq: number; automatic?: true } & EventFields[T];
}[keyof EventFields];

interface Seat {
  seat: number;
  kind: "player" | "guest" | "bot_account" | "bot" | "open";
  name: string;
  username: string | null;
  vacation_until: string | null;
}

interface Table {
  pace: "live" | "daily";
  seats: Seat[];
  rules: Rules;
  turn_seconds: number | null;
  ranked: boolean;
  rematch: string | null;
}

interface RematchOffer {
  status: "none" | "open" | "joined" | "watch" | "closed";
  match: string | null;
}

interface Ticket {
  pool: { slug: string; waiting: number; longest_wait_seconds: number };
  match: string | null;
  waited_seconds: number;
  bots_offered: boolean;
}

interface MatchRatings {
  status: "pending" | "rated" | "unrated" | "annulled";
  pool: string | null;
  against_bots: boolean;
  changes: { seat: number; before: number; after: number; provisional: boolean }[];
}

interface Clock {
  seat: number;
  ends_at: string;
}

interface Update {
  type: "update";
  seq: number;
  status: string;
  events: MatchEvent[];
  view: View;
  clock: Clock | null;
  now: string;
}

interface ChatMessage {
  id: number;
  name: string;
  username: string;
  text: string | null;
  reaction: string | null;
}

type ServerMessage =
  | Update
  | { type: "ack"; id: string }
  | { type: "refused"; id: string; error: { code: string; message: string } }
  | { type: "heartbeat"; seq: number }
  | { type: "table"; table: Table }
  | { type: "presence"; seats: number[]; spectators: number }
  | { type: "chat"; message: ChatMessage }
  | { type: "chat_deleted"; id: number };

type RuleLine = { title: string; detail: string; card: Card | null };

interface Timeline {
  table: Table;
  rule_lines: RuleLine[];
  frames: { seq: number; events: MatchEvent[]; changes: Partial<View> }[];
}

interface Review {
  rounds: number;
  accuracy: number | null;
  chances: { seq: number; match_chance: number }[];
  mistakes: {
    seq: number;
    position_seq: number;
    round: number;
    played: Command;
    better: Command;
    cost: number;
    reason: string;
  }[];
  luck: { deals: number; draws: number };
}

interface ReviewStatus {
  status: "not_requested" | "waiting" | "running" | "done" | "failed";
  percent_done: number;
  review: Review | null;
  explanations: Record<string, string>;
}

interface Recap {
  view: View;
  frames: Timeline["frames"];
}

interface ReplayPageData {
  match_id: string | null;
  seat: number | null;
  has_ended: boolean;
  link?: string;
  shared_key?: string;
  max_bytes?: number;
}

interface TablePageData {
  match: { id: string; seq: number; view: View; table: Table };
  username: string | null;
  blocked: string[];
  recap: Recap | null;
  rule_lines: RuleLine[];
}

// Django's JavaScript catalog.
declare const django: {
  gettext(text: string): string;
  ngettext(one: string, many: string, count: number): string;
};
