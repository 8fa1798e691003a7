// What pages are handed, and shorthand for the types in wire.d.ts. For the type checker only.

type Card = string;
type Side = CardFace["side"];

type KeysOf<Union> = Union extends unknown ? keyof Union : never;
type FieldOf<Union, Key extends PropertyKey> = Union extends unknown ? Union[Key & keyof Union] : never;
/** Any command, with every field that one can have. */
type Command = Pick<SeatCommand, "type"> & { [Key in KeysOf<SeatCommand>]?: FieldOf<SeatCommand, Key> };

type MatchEvent = EventView & ViewerStamp;
type EventOf<Type extends EventView["type"]> = Extract<EventView, { type: Type }>;
type RoundResult = EventOf<"round_ended">;
type Update = Extract<ServerMessage, { type: "update" }>;

interface ReplayPageData {
  match_id: string | null;
  seat: number | null;
  has_ended: boolean;
  username?: string | null;
  link?: string;
  shared_key?: string;
  max_bytes?: number;
}

interface TablePageData {
  match: Match;
  username: string | null;
  blocked: string[];
  former_holders: FormerHolder[];
  recap: Recap | null;
  rule_lines: RuleLine[];
}

interface PuzzlePageData {
  puzzle: Puzzle;
  table: Table;
}

interface ScreenPageData {
  match: Match;
  pass: string;
  rule_lines: RuleLine[];
  former_holders: FormerHolder[];
  reactions: Record<string, string>;
}

// Django's JavaScript catalog.
declare const django: {
  gettext(text: string): string;
  pgettext(context: string, text: string): string;
  ngettext(one: string, many: string, count: number): string;
};
