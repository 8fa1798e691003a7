// Made by scripts/wire-types from the server's types. Do not edit.

type BotSpeed = "relaxed" | "brisk" | "instant";

type CardFace = {
  card: string;
  side: "dark" | "light";
  color: Color | null;
  symbol: string;
  name: string;
  explanation: string;
  points: number;
  copies: number;
  effect: Effect;
  amount: number;
  numbers: number[];
  wild: boolean;
  names_color: boolean;
  presses: boolean;
  stands_for: Color[];
  custom: number | null;
};

type Catalogue = {
  slug: string;
  name: string;
  summary: string;
  min_seats: number;
  max_seats: number;
  options: Record<string, RuleOption>;
  layout: "pile" | "row";
  call: string;
  call_at: number;
  hand_limit: number | null;
  launcher: number[];
  colors: NamedColor[];
  cards: CardFace[];
};

type Chance = { seq: number; round: number; round_chance: number; match_chance: number };

type ChatMessage = {
  id: number;
  at: string;
  name: string;
  username: string;
  text: string | null;
  reaction: Reaction | null;
  face: string;
};

type Clock = { seat: number; ends_at: string };

type Color =
  | "red"
  | "yellow"
  | "green"
  | "blue"
  | "pink"
  | "teal"
  | "orange"
  | "purple"
  | "spades"
  | "hearts"
  | "diamonds"
  | "clubs";

type CustomCard = {
  effect: "everyone_draws_two" | "none" | "pass_penalty" | "skip_everyone" | "swap_hands" | "target_draws_two";
  text?: string;
};

type DrawReason =
  "turn" | "penalty" | "bluff" | "failed_challenge" | "missed_uno" | "card_effect" | "roulette" | "double_match";

type Effect =
  | "none"
  | "skip"
  | "skip_everyone"
  | "reverse"
  | "penalty"
  | "reverse_penalty"
  | "draw_color"
  | "pass_penalty"
  | "return_penalty"
  | "target_draws"
  | "everyone_draws"
  | "roulette"
  | "swap_hands"
  | "rotate_hands"
  | "shuffle_hands"
  | "discard_all"
  | "flip";

type EventView =
  | { type: "entropy_added"; seat: number; value: string }
  | { type: "color_chosen"; seat: number; color: Color }
  | { type: "turn_began"; seat: number }
  | { type: "launcher_pressed"; seat: number; shot: number; reason: DrawReason }
  | { type: "row_filled"; cards: string[] }
  | { type: "row_matched"; seat: number; card: string; with: string[]; bonus: boolean }
  | { type: "card_placed"; seat: number; card: string }
  | { type: "seat_went_out"; seat: number }
  | { type: "seat_knocked_out"; seat: number }
  | { type: "passed"; seat: number }
  | { type: "seat_skipped"; seat: number }
  | { type: "direction_changed"; direction: -1 | 1 }
  | { type: "uno_called"; seat: number }
  | { type: "uno_readied"; seat: number }
  | { type: "uno_window_opened"; seat: number; catchable: boolean }
  | { type: "uno_grace_ended"; seat: number }
  | { type: "uno_caught"; seat: number; target: number }
  | { type: "uno_window_closed"; seat: number }
  | { type: "time_called"; seats: number[] }
  | { type: "timed_out"; seat: number }
  | { type: "stand_in_seated"; seat: number }
  | { type: "player_returned"; seat: number }
  | { type: "seat_changed_hands"; seat: number; bot: boolean }
  | { type: "forfeited"; seat: number; reason: "resigned" | "timeouts" }
  | { type: "match_paused"; seat: number }
  | { type: "match_resumed"; seat: number | null }
  | { type: "clock_extended"; seconds: number }
  | { type: "match_ended"; winners: number[]; places: number[]; early: boolean; seed: string }
  | { type: "match_aborted"; reason: "dropped" | "everyone_left" | "moderator" | "no_show"; seed: string }
  | { type: "result_annulled" }
  | { type: "card_turned_up"; card: string }
  | {
      type: "card_played";
      seat: number;
      card: string;
      color: Color | null;
      target: number | null;
      jump_in: boolean;
      more?: boolean;
      side?: "dark" | "light";
    }
  | {
      type: "round_ended";
      winner: number;
      blocked: boolean;
      hands: string[][];
      points: number[];
      scores: number[];
      side?: "dark" | "light";
      time_up?: boolean;
    }
  | {
      type: "match_started";
      rules: Rules;
      seats: number;
      pace: Pace;
      ranked: boolean;
      bots: number[];
      seed_hash: string;
    }
  | { type: "round_dealt"; round: number; dealer: number; hand: string[]; hand_sizes: number[] }
  | { type: "position_set"; round: number; hand: string[]; hand_sizes: number[] }
  | { type: "pile_shuffled"; draw_count: number }
  | { type: "cards_drawn"; seat: number; count: number; reason: DrawReason; cards: string[] | null }
  | { type: "cards_discarded"; seat: number; count: number; cards: string[] | null }
  | {
      type: "hands_moved";
      how: "rotate" | "shuffle" | "swap";
      seat: number;
      target: number | null;
      hand: string[];
      hand_sizes: number[];
    }
  | {
      type: "table_flipped";
      seat: number | null;
      side: "dark" | "light";
      top: string;
      color: Color | null;
      hand: string[];
    }
  | { type: "penalty_raised"; seat: number; count: number; kind: string; suspect: number | null }
  | { type: "challenged"; seat: number; target: number; bluff: boolean; hand: string[] | null };

type Exercise = "position" | "tutorial";

type FormerHolder = {
  seat: number;
  kind: "bot" | "bot_account" | "guest" | "open" | "player";
  name: string;
  username: string | null;
  level: string | null;
  invited: boolean;
  face: string | null;
  vacation_until: string | null;
  since: number;
  asked_for: boolean;
  until: number;
};

type Frame = { seq: number; events: MatchEvent[]; changes: Partial<View> };

type FriendStatus = "friend" | "asked" | "asking" | "none";

type Hint = {
  move:
    | { type: "play"; card: string; color?: Color; target?: number; uno?: boolean; more?: boolean }
    | { type: "draw"; uno?: boolean }
    | { type: "pass"; uno?: boolean }
    | { type: "challenge" }
    | { type: "choose_color"; color: Color }
    | { type: "match"; card: string; with: string[]; uno?: boolean }
    | { type: "place"; card: string; uno?: boolean };
  reason: Reason;
  explanation: string;
};

type Luck = { deals: number; draws: number };

type Match = {
  id: string;
  status: Status;
  seq: number;
  view: View;
  clock: Clock | null;
  table: Table;
  time_limit: TimeLimit | null;
};

type MatchHighlight = {
  kind: "bluff_caught" | "catch" | "clean_round" | "comeback" | "penalty" | "run" | "so_close" | "turnaround";
  seq: number;
  seat: number;
  count: number | null;
  other: number | null;
};

type MatchOrigin = { kind: string; id: string; name: string; path: string; strict: boolean };

type MatchRatings = {
  status: Verdict;
  pool: string | null;
  against_bots: boolean;
  changes: RatingChange[];
  weight: number;
};

type Mistake = {
  seq: number;
  position_seq: number;
  round: number;
  played:
    | { type: "play"; card: string; color?: Color; target?: number; uno?: boolean; more?: boolean }
    | { type: "draw"; uno?: boolean }
    | { type: "pass"; uno?: boolean }
    | { type: "challenge" }
    | { type: "choose_color"; color: Color }
    | { type: "match"; card: string; with: string[]; uno?: boolean }
    | { type: "place"; card: string; uno?: boolean };
  better:
    | { type: "play"; card: string; color?: Color; target?: number; uno?: boolean; more?: boolean }
    | { type: "draw"; uno?: boolean }
    | { type: "pass"; uno?: boolean }
    | { type: "challenge" }
    | { type: "choose_color"; color: Color }
    | { type: "match"; card: string; with: string[]; uno?: boolean }
    | { type: "place"; card: string; uno?: boolean };
  cost: number;
  cost_error: number;
  reason: Reason;
};

type NamedColor = { color: Color; side: "dark" | "light"; name: string };

type OwnRequest = { seat: number; status: "declined" | "dormant" | "lapsed" | "waiting" };

type Pace = "live" | "daily";

type PersonalMessage =
  | { type: "invitation"; match: string; table: Table }
  | { type: "invitation_closed"; match: string }
  | { type: "match_started"; match: string; pace: Pace; awaited: boolean }
  | { type: "your_turn"; match: string; pace: Pace; seq: number }
  | { type: "turn_over"; match: string }
  | { type: "match_ended"; match: string; status: Status }
  | {
      type: "friend";
      username: string;
      name: string;
      face: string;
      is_guest: boolean;
      is_bot: boolean;
      status: FriendStatus;
      online: boolean;
      match: string | null;
    }
  | { type: "tournament"; id: string; status: Status; round: number; my_match: string | null; presence: Presence }
  | { type: "notices"; unread: number; changes: number; latest: number | null }
  | { type: "ticket"; pool: string; ticket: Ticket | null }
  | { type: "changed"; topic: string }
  | { type: "ready" }
  | { type: "heartbeat" }
  | { type: "refused"; id: string | null; error: Refusal };

type Phase = "before_deal" | "playing" | "between_rounds" | "finished" | "aborted";

type Pool = {
  slug: string;
  name: string;
  seats: number;
  pace: Pace;
  turn_seconds: number;
  rules: Rules;
  waiting: number;
  longest_wait_seconds: number;
};

type Presence = "in" | "away" | "left" | "removed";

type Progress = {
  has_drawn: boolean;
  in_run: boolean;
  has_flipped: boolean;
  has_matched: boolean;
  has_passed: boolean;
  bonuses: number;
  has_called: boolean;
};

type Puzzle = {
  id: string;
  kind: PuzzleKind;
  level: number;
  goal: string;
  day: string | null;
  view: View;
  progress: PuzzleProgress | null;
};

type PuzzleAnswer = {
  status: PuzzleStatus;
  view: View;
  events: MatchEvent[];
  solution: Command[] | null;
  explanation: string | null;
  progress: PuzzleProgress | null;
};

type PuzzleKind = "go_out" | "best_move";

type PuzzleProgress = {
  level: number;
  solved: number;
  streak: number;
  best_streak: number;
  solved_today: boolean | null;
};

type PuzzleStatus = "solved" | "wrong" | "go_on";

type RatingChange = { seat: number; before: number; after: number; provisional: boolean };

type Reaction = "hello" | "nice" | "laugh" | "wow" | "ouch" | "good_game";

type Reason =
  | "only_move"
  | "jump_in"
  | "last_card"
  | "go_out"
  | "likely_bluff"
  | "likely_honest"
  | "pass_penalty_on"
  | "spare_partner"
  | "take_smaller_hand"
  | "keep_your_hand"
  | "smallest_trade"
  | "hinder_short_hand"
  | "risky_bluff"
  | "keep_wild"
  | "play_a_card"
  | "go_again"
  | "color_they_lack"
  | "shed_points"
  | "keep_action_card"
  | "strong_color"
  | "take_a_place"
  | "knock_out"
  | "send_to_launcher"
  | "play_together"
  | "shed_more_cards"
  | "color_bonus"
  | "flip_to_weak_side"
  | "keep_this_side"
  | "lightest_hand"
  | "better_odds";

type Recap = { view: View; frames: Frame[] };

type Refusal = { code: string; message: string };

type RematchOffer = { status: "closed" | "joined" | "none" | "open" | "watch"; match: string | null };

type Retry = {
  standing: "as_good" | "best" | "improved" | "no_better" | "not_tried" | "overtaken" | "same" | "unclear" | "worse";
  tried:
    | { type: "play"; card: string; color?: Color; target?: number; uno?: boolean; more?: boolean }
    | { type: "draw"; uno?: boolean }
    | { type: "pass"; uno?: boolean }
    | { type: "challenge" }
    | { type: "choose_color"; color: Color }
    | { type: "match"; card: string; with: string[]; uno?: boolean }
    | { type: "place"; card: string; uno?: boolean }
    | null;
  mistake: Mistake;
  explanation: string;
};

type Review = {
  seat: number;
  rounds: number;
  accuracy: number | null;
  chances: Chance[];
  mistakes: Mistake[];
  luck: Luck;
};

type ReviewStatus = {
  status: "done" | "failed" | "not_requested" | "running" | "waiting";
  percent_done: number;
  review: Review | null;
  explanations: Record<string, string>;
};

type RuleLine = { title: string; detail: string; card: string | null };

type RuleOption = { default: unknown; choices?: string[]; least?: number; most?: number };

type Rules = {
  target: number;
  scoring: "lowest_wins" | "winner_takes";
  hand_size: number;
  shuffle_hands: boolean;
  custom_cards: CustomCard[];
  teams: boolean;
  play_drawn: boolean;
  draw_until_playable: boolean;
  force_play: boolean;
  draw_four: "challenge" | "free" | "strict";
  stacking: "any" | "off" | "same";
  jump_in: boolean;
  seven_zero: boolean;
  uno_call: "catch" | "off" | "penalty";
  multi_play: boolean;
  deflect: boolean;
  number_finish: boolean;
  play_on: boolean;
  edition: string;
  rounds: number;
  minutes: number;
};

type Seat = {
  seat: number;
  kind: "bot" | "bot_account" | "guest" | "open" | "player";
  name: string;
  username: string | null;
  level: string | null;
  invited: boolean;
  face: string | null;
  vacation_until: string | null;
  since: number;
  asked_for: boolean;
};

type SeatCommand =
  | { type: "play"; card: string; color?: Color; target?: number; uno?: boolean; more?: boolean }
  | { type: "draw"; uno?: boolean }
  | { type: "pass"; uno?: boolean }
  | { type: "challenge" }
  | { type: "choose_color"; color: Color }
  | { type: "match"; card: string; with: string[]; uno?: boolean }
  | { type: "place"; card: string; uno?: boolean }
  | { type: "call_uno" }
  | { type: "catch"; target: number }
  | { type: "add_entropy"; value: string }
  | { type: "resign" }
  | { type: "take_seat" }
  | { type: "pause" }
  | { type: "resume" };

type Seating = {
  free: number[];
  may_ask: boolean;
  may_decide: boolean;
  requests: WaitingRequest[];
  mine: OwnRequest | null;
  former_holders: FormerHolder[];
  code: string | null;
};

type ServerMessage =
  | {
      type: "update";
      seq: number;
      status: Status;
      events: MatchEvent[];
      view: View;
      clock: Clock | null;
      time_limit: TimeLimit | null;
      now: string;
    }
  | { type: "ack"; id: string; seq: number }
  | { type: "refused"; id: string | null; error: Refusal }
  | { type: "heartbeat"; seq: number }
  | { type: "table"; table: Table }
  | { type: "presence"; seats: number[]; spectators: number }
  | { type: "chat"; message: ChatMessage }
  | { type: "chat_deleted"; id: number };

type Status = "waiting" | "playing" | "finished" | "aborted";

type Table = {
  seats: Seat[];
  host: number | null;
  rules: Rules;
  pace: Pace;
  turn_seconds: number | null;
  bot_speed: BotSpeed;
  ranked: boolean;
  public: boolean;
  reactions_only: boolean;
  rematch: string | null;
  created_at: string;
  origin: MatchOrigin | null;
  exercise: Exercise | null;
};

type Ticket = { pool: Pool; match: string | null; waited_seconds: number; bots_offered: boolean };

type TimeLimit = { ends_at: string; stopped_at: string | null };

type Timeline = { id: string; table: Table; rule_lines: RuleLine[]; frames: Frame[]; former_holders: FormerHolder[] };

type UnoWindow = { seat: number; catchable: boolean };

type Verdict = "pending" | "rated" | "unrated" | "annulled";

type View = {
  seat: number | null;
  hand: string[];
  drawn: string | null;
  legal: Command[];
  legal_after_window: Command[];
  table_commands: string[];
  rules: Rules;
  seed_hash: string;
  phase: Phase;
  paused: boolean;
  round: number;
  dealer: number;
  hand_sizes: number[];
  draw_count: number;
  top: string | null;
  color: Color | null;
  turn: number | null;
  direction: -1 | 1;
  penalty: number;
  penalty_kind: string | null;
  uno_window: UnoWindow | null;
  progress: Progress;
  out: number[];
  row: string[];
  last_turns: number[] | null;
  side: "dark" | "light" | null;
  backs: string[][] | null;
  draw_back: string | null;
  scores: number[];
  round_result: {
    type: "round_ended";
    winner: number;
    blocked: boolean;
    hands: string[][];
    points: number[];
    scores: number[];
    side?: "dark" | "light";
    time_up?: boolean;
  } | null;
  winners: number[];
  places: number[];
  stand_ins: number[];
  forfeits: number[];
  seed?: string;
  hands?: string[][];
};

type ViewerStamp = { seq: number; at: string; automatic: boolean };

type WaitingRequest = { seat: number; name: string; username: string; face: string };
