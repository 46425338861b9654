// Written from Python's types by `make types`. Do not edit.

export type Protocol = {
  methods: Methods;
  questions: Questions;
  room: RoomMethods;
  greeting: Greeting;
  request: RoomRequest;
  news: News;
  refusal: Refusal;
}
export type Methods = {
  export_backup: ExportBackupCall;
  outline_backup: OutlineBackupCall;
  merge_backup: MergeBackupCall;
  list_matches: ListMatchesCall;
  count_unlisted: CountUnlistedCall;
  new_match: NewMatchCall;
  rematch: RematchCall;
  open_match: OpenMatchCall;
  act: ActCall;
  resign: ResignCall;
  undo: UndoCall;
  stand_in: StandInCall;
  mark_practice: MarkPracticeCall;
  delete_match: DeleteMatchCall;
  export_record: ExportRecordCall;
  outline_record: OutlineRecordCall;
  import_record: ImportRecordCall;
  open_career: OpenCareerCall;
  career_answer: CareerAnswerCall;
  career_order: CareerOrderCall;
  career_briefing: CareerBriefingCall;
  career_hint: CareerHintCall;
  career_reopen: CareerReopenCall;
  export_career: ExportCareerCall;
  compare_backup: CompareBackupCall;
  restore_career: RestoreCareerCall;
  list_lessons: ListLessonsCall;
  lesson_answer: LessonAnswerCall;
  lesson: LessonCall;
  diagrams: DiagramsCall;
  agree: AgreeCall;
  adjust: AdjustCall;
  set_up: SetUpCall;
  export_position: ExportPositionCall;
  play_on: PlayOnCall;
  list_results: ListResultsCall;
  even_strength: EvenStrengthCall;
  about: AboutCall;
  catalogue: CatalogueCall;
  answer: AnswerCall;
  try_options: TryOptionsCall;
  list_shelf: ListShelfCall;
  shelve: ShelveCall;
  unshelve: UnshelveCall;
  list_packs: ListPacksCall;
  add_pack: AddPackCall;
  open_pack: OpenPackCall;
  switch_pack: SwitchPackCall;
  rename_pack: RenamePackCall;
  delete_pack: DeletePackCall;
  export_own_pack: ExportOwnPackCall;
  built_in_entries: BuiltInEntriesCall;
  try_entry: TryEntryCall;
  put_entry: PutEntryCall;
  new_link_match: NewLinkMatchCall;
  make_link: MakeLinkCall;
  close_turn: CloseTurnCall;
  list_recovery_words: ListRecoveryWordsCall;
  outline_link: OutlineLinkCall;
  outline_link_file: OutlineLinkFileCall;
  open_link: OpenLinkCall;
  export_pack: ExportPackCall;
  read_pack: ReadPackCall;
  think: ThinkCall;
  new_room: NewRoomCall;
  forget_room: ForgetRoomCall;
  play_trial: PlayTrialCall;
  sum_up_trial: SumUpTrialCall;
  list_waiting: ListWaitingCall;
  list_tables: ListTablesCall;
  find_invitation: FindInvitationCall;
  nickname: NicknameCall;
  set_nickname: SetNicknameCall;
  push_key: PushKeyCall;
  subscribe: SubscribeCall;
  unsubscribe: UnsubscribeCall;
  profile_key: ProfileKeyCall;
  take_new_key: TakeNewKeyCall;
  withdraw_old_keys: WithdrawOldKeysCall;
  list_profiles_aside: ListProfilesAsideCall;
  use_profile: UseProfileCall;
  forget_profile: ForgetProfileCall;
  keep_room: KeepRoomCall;
}
export type ExportBackupCall = {
  reply: BackupFile;
  request: Export;
}
export type BackupFile = {
  base64: string;
  left_out: number;
  next: number | null;
}
export type Export = {
  preferences?: {
    [k: string]: string;
  };
  skip?: number;
}
export type OutlineBackupCall = {
  reply: BackupOutline;
  request: Upload;
}
export type BackupOutline = {
  written: string;
  counts: {
    [k: string]: number;
  };
  preferences: {
    [k: string]: string;
  };
}
export type Upload = {
  base64: string;
}
export type MergeBackupCall = {
  reply: Stretch;
  request: Merge;
}
export type Stretch = {
  merged: Merged[];
  faults: Refusal[];
  next: number | null;
}
export type Merged = {
  part: string;
  fate: "added" | "advanced" | "both" | "present";
}
export type Refusal = {
  id: string;
  args: {
    [k: string]: unknown;
  };
  game?: string | null;
  rule?: string;
  place?: string;
  names?: {
    [k: string]: {
      [k: string]: string;
    };
  };
}
export type Merge = {
  base64: string;
  skip?: number;
}
export type ListMatchesCall = {
  reply: Summary[];
  request: Page;
}
export type Summary = {
  game: string;
  players: ("person" | "random" | "novice" | "veteran" | "elite" | "master" | "even" | "bot")[];
  here: number[];
  practice: boolean;
  started: string;
  steps: number;
  to_act: number | null;
  outcome: Outcome | null;
  out: number[];
  strength: number | null;
  title: string[];
  sides: number[];
  id: string;
  updated: string;
  key: string | null;
  offers_rematch: boolean;
  names: {
    [k: string]: string;
  };
}
export type Outcome = {
  winners: number[];
  reason: string;
}
export type Page = {
  skip?: number;
  most?: number;
  only_unfinished?: boolean;
}
export type CountUnlistedCall = {
  reply: number;
  request: Page;
}
export type NewMatchCall = {
  reply: Screen;
  request: NewMatch;
}
export type Screen = {
  viewer: number | null;
  view: {
    [k: string]: unknown;
  };
  scenery: {
    [k: string]: unknown;
  };
  to_act: number | null;
  outcome: Outcome | null;
  log: LogEntry[];
  sequel?: Sequel;
  id: string;
  revision: number;
  remote: ("link" | "room") | null;
  sealed: Sealed | null;
  game: string;
  players: ("person" | "random" | "novice" | "veteran" | "elite" | "master" | "even" | "bot")[];
  strength: number | null;
  here: number[];
  sides: number[];
  practice: boolean;
  rules_changed: boolean;
  out: number[];
  prompt: Message | null;
  out_of_turn: boolean;
  choices: Choice[];
  handles: {
    [k: string]: unknown;
  }[];
  undo: "none" | "allowed" | "practice-only";
  aids: ("hints" | "referee")[];
  by_hand: boolean;
  knows_options: boolean;
  room_key: string | null;
  was_stale: boolean;
  notice: Message | null;
}
export type LogEntry = {
  seat: number | null;
  events: Message[];
}
export type Message = {
  id: string;
  args: {
    [k: string]: unknown;
  };
}
export type Sequel = {
  eyes: string;
  after: number;
  bookmark: Bookmark;
}
export type Bookmark = {
  timeline: string;
  cuts: number;
  steps: number;
}
export type Sealed = {
  is_seating: boolean;
  is_settling: boolean;
  may_close: boolean;
  is_news: boolean;
  verdict: Verdict | null;
}
export type Verdict = {
  kind: "fair" | "unfair" | "partial" | "other-version";
  seat: number | null;
  step: number;
}
export type Choice = {
  action: string;
  label: Message;
  routes: string[][];
  confirm: boolean;
  hints: {
    [k: string]: unknown;
  };
  ask: Message | null;
}
export type NewMatch = {
  game: string;
  players: ("person" | "random" | "novice" | "veteran" | "elite" | "master" | "even" | "bot")[];
  options?: {
    [k: string]: unknown;
  };
  practice?: boolean;
}
export type RematchCall = {
  reply: Screen;
  request: OfMatch;
}
export type OfMatch = {
  id: string;
  seat?: number | null;
  revision?: number | null;
  held?: {
    [k: string]: Bookmark;
  } | null;
}
export type OpenMatchCall = {
  reply: Screen;
  request: OfMatch;
}
export type ActCall = {
  reply: Screen;
  request: Act;
}
export type Act = {
  id: string;
  seat?: number | null;
  revision?: number | null;
  held?: {
    [k: string]: Bookmark;
  } | null;
  action: string;
  dice?: number[][] | null;
}
export type ResignCall = {
  reply: Screen;
  request: OfMatch;
}
export type UndoCall = {
  reply: Screen;
  request: OfMatch;
}
export type StandInCall = {
  reply: Screen;
  request: StandIn;
}
export type StandIn = {
  id: string;
  seat?: number | null;
  revision?: number | null;
  held?: {
    [k: string]: Bookmark;
  } | null;
  level: "random" | "novice" | "veteran" | "elite" | "master";
}
export type MarkPracticeCall = {
  reply: Screen;
  request: OfMatch;
}
export type DeleteMatchCall = {
  reply: null;
  request: OfMatch;
}
export type ExportRecordCall = {
  reply: Download;
  request: OfMatch;
}
export type Download = {
  name: string;
  text: string;
}
export type OutlineRecordCall = {
  reply: Summary;
  request: Upload;
}
export type ImportRecordCall = {
  reply: Screen;
  request: Upload;
}
export type OpenCareerCall = {
  reply: Camp;
  request: OfGame;
}
export type Camp = {
  revision: number;
  in_hand: {
    [k: string]: InHand;
  };
  copies: Copy[];
  was_stale?: boolean;
  started?: string | null;
}
export type InHand = {
  id: string;
  ticket: {
    [k: string]: unknown;
  };
}
export type Copy = {
  number: number;
  kept: string;
}
export type OfGame = {
  game: string;
}
export type CareerAnswerCall = {
  reply: unknown;
  request: Question;
}
export type Question = {
  game: string;
  pack?: {
    [k: string]: unknown;
  } | null;
  question: string;
  query?: {
    [k: string]: unknown;
  };
}
export type CareerOrderCall = {
  reply: Camp;
  request: Order;
}
export type Order = {
  game: string;
  revision: number;
  order: string;
  query?: {
    [k: string]: unknown;
  };
}
export type CareerBriefingCall = {
  reply: unknown;
  request: OfMatch;
}
export type CareerHintCall = {
  reply: unknown;
  request: OfMatch;
}
export type CareerReopenCall = {
  reply: Screen;
  request: OfMatch;
}
export type ExportCareerCall = {
  reply: Download;
  request: OfGame;
}
export type CompareBackupCall = {
  reply: Comparison;
  request: OfBackup;
}
export type Comparison = {
  revision: number;
  present: Message[];
  backup: Message[];
}
export type OfBackup = {
  game: string;
  base64?: string;
  copy?: number | null;
}
export type RestoreCareerCall = {
  reply: Camp;
  request: Restore;
}
export type Restore = {
  game: string;
  base64?: string;
  copy?: number | null;
  revision: number;
}
export type ListLessonsCall = {
  reply: ListedLesson[];
  request: OfGame;
}
export type ListedLesson = {
  id: string;
  done: boolean;
}
export type LessonAnswerCall = {
  reply: unknown;
  request: LessonQuestion;
}
export type LessonQuestion = {
  game: string;
  lesson: string;
  actions: string[];
  question: string;
  params?: {
    [k: string]: unknown;
  };
}
export type LessonCall = {
  reply: LessonScreen;
  request: InLesson;
}
export type LessonScreen = {
  viewer: number | null;
  view: {
    [k: string]: unknown;
  };
  scenery: {
    [k: string]: unknown;
  };
  to_act: number | null;
  outcome: Outcome | null;
  log: LogEntry[];
  sequel?: Sequel;
  id: string;
  revision: number;
  remote: ("link" | "room") | null;
  sealed: Sealed | null;
  game: string;
  players: ("person" | "random" | "novice" | "veteran" | "elite" | "master" | "even" | "bot")[];
  strength: number | null;
  here: number[];
  sides: number[];
  practice: boolean;
  rules_changed: boolean;
  out: number[];
  prompt: Message | null;
  out_of_turn: boolean;
  choices: Choice[];
  handles: {
    [k: string]: unknown;
  }[];
  undo: "none" | "allowed" | "practice-only";
  aids: ("hints" | "referee")[];
  by_hand: boolean;
  knows_options: boolean;
  room_key: string | null;
  was_stale: boolean;
  notice: Message | null;
  stage: number;
  stages: number;
  tried: number;
  has_failed: boolean;
  is_puzzle: boolean;
  suggestion: Choice | null;
}
export type InLesson = {
  game: string;
  lesson: string;
  actions: string[];
}
export type DiagramsCall = {
  reply: Drawn[];
  request: OfGame;
}
export type Drawn = {
  rule: string;
  touches: string[];
  screen: Screen;
}
export type AgreeCall = {
  reply: Screen;
  request: Agree;
}
export type Agree = {
  id: string;
  seat?: number | null;
  revision?: number | null;
  held?: {
    [k: string]: Bookmark;
  } | null;
  aid: "hints" | "referee";
}
export type AdjustCall = {
  reply: Screen;
  request: Adjust;
}
export type Adjust = {
  id: string;
  seat?: number | null;
  revision?: number | null;
  held?: {
    [k: string]: Bookmark;
  } | null;
  number: number;
  value?: unknown;
}
export type SetUpCall = {
  reply: Screen;
  request: SetUp;
}
export type SetUp = {
  base64: string;
  id: string;
  seat?: number | null;
  revision?: number | null;
  held?: {
    [k: string]: Bookmark;
  } | null;
}
export type ExportPositionCall = {
  reply: {
    [k: string]: unknown;
  };
  request: OfMatch;
}
export type PlayOnCall = {
  reply: Screen;
  request: PlayOn;
}
export type PlayOn = {
  id: string;
  seat?: number | null;
  revision?: number | null;
  held?: {
    [k: string]: Bookmark;
  } | null;
  step: number;
  stand_in: "person" | "random" | "novice" | "veteran" | "elite" | "master" | "even" | "bot";
}
export type ListResultsCall = {
  reply: Tally[];
  request: Nothing;
}
export type Tally = {
  game: string;
  opponent: string;
  won: number;
  drawn: number;
  lost: number;
}
export type Nothing = {}
export type EvenStrengthCall = {
  reply: number;
  request: OfGame;
}
export type AboutCall = {
  reply: About;
  request: Nothing;
}
export type About = {
  compiled: boolean;
  hosted?: boolean;
  site?: string | null;
  bot?: string | null;
}
export type CatalogueCall = {
  reply: unknown;
  request: OfContent;
}
export type OfContent = {
  game: string;
  pack?: {
    [k: string]: unknown;
  } | null;
}
export type AnswerCall = {
  reply: unknown;
  request: Question;
}
export type TryOptionsCall = {
  reply: {
    [k: string]: Refusal;
  };
  request: Trials;
}
export type Trials = {
  game: string;
  pack?: {
    [k: string]: unknown;
  } | null;
  trials: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
}
export type ListShelfCall = {
  reply: Shelved[];
  request: OfShelf;
}
export type Shelved = {
  name: string;
  document: {
    [k: string]: unknown;
  };
  fault: Refusal | null;
}
export type OfShelf = {
  game: string;
  pack?: {
    [k: string]: unknown;
  } | null;
  kind: string;
}
export type ShelveCall = {
  reply: null;
  request: Shelve;
}
export type Shelve = {
  game: string;
  pack?: {
    [k: string]: unknown;
  } | null;
  kind: string;
  name: string;
  document: {
    [k: string]: unknown;
  };
}
export type UnshelveCall = {
  reply: null;
  request: OfShelved;
}
export type OfShelved = {
  game: string;
  pack?: {
    [k: string]: unknown;
  } | null;
  kind: string;
  name: string;
}
export type ListPacksCall = {
  reply: PackList;
  request: OfGame;
}
export type PackList = {
  packs: PackLine[];
  in_force: {
    [k: string]: unknown;
  } | null;
  fault: Refusal | null;
  clashes: Clash[];
}
export type PackLine = {
  key: string;
  name: string;
  is_on: boolean;
  changes: number;
  adds: number;
  damage: Refusal | null;
}
export type Clash = {
  section: string;
  id: string;
  packs: string[];
}
export type AddPackCall = {
  reply: string;
  request: NewPack;
}
export type NewPack = {
  game: string;
  name: string;
  pack: {
    [k: string]: unknown;
  };
  replaces?: string | null;
}
export type OpenPackCall = {
  reply: OpenedPack;
  request: OfPack;
}
export type OpenedPack = {
  name: string;
  is_on: boolean;
  sections: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  fault: Refusal | null;
}
export type OfPack = {
  game: string;
  key: string;
}
export type SwitchPackCall = {
  reply: null;
  request: PackSwitch;
}
export type PackSwitch = {
  game: string;
  key: string;
  is_on: boolean;
}
export type RenamePackCall = {
  reply: null;
  request: PackRenaming;
}
export type PackRenaming = {
  game: string;
  key: string;
  name: string;
}
export type DeletePackCall = {
  reply: null;
  request: OfPack;
}
export type ExportOwnPackCall = {
  reply: Download;
  request: OfPack;
}
export type BuiltInEntriesCall = {
  reply: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  request: OfGame;
}
export type TryEntryCall = {
  reply: TriedEntry;
  request: PackEntry;
}
export type TriedEntry = {
  fault: Refusal | null;
  text: Message[];
}
export type PackEntry = {
  game: string;
  key: string;
  section: string;
  id: string;
  entry?: unknown;
}
export type PutEntryCall = {
  reply: null;
  request: PackEntry;
}
export type NewLinkMatchCall = {
  reply: Screen;
  request: NewMatchApart;
}
export type NewMatchApart = {
  game: string;
  players: ("person" | "random" | "novice" | "veteran" | "elite" | "master" | "even" | "bot")[];
  here: number[];
  options?: {
    [k: string]: unknown;
  };
}
export type MakeLinkCall = {
  reply: LinkDue;
  request: MakeLink;
}
export type LinkDue = {
  seat: number;
  code: string;
}
export type MakeLink = {
  id: string;
  seat?: number | null;
  revision?: number | null;
  held?: {
    [k: string]: Bookmark;
  } | null;
  is_whole?: boolean;
}
export type CloseTurnCall = {
  reply: Screen;
  request: OfMatch;
}
export type ListRecoveryWordsCall = {
  reply: string[];
  request: AskWords;
}
export type AskWords = {
  id: string;
  seat?: number | null;
  revision?: number | null;
  held?: {
    [k: string]: Bookmark;
  } | null;
  language: "en" | "ja";
}
export type OutlineLinkCall = {
  reply: LinkOutline;
  request: Pasted;
}
export type LinkOutline = {
  code: string;
  needs: "nothing" | "seat" | "words" | "file";
  game: string | null;
  seat: number;
  invitation: Invitation | null;
}
export type Invitation = {
  players: ("person" | "random" | "novice" | "veteran" | "elite" | "master" | "even" | "bot")[];
  options: {
    [k: string]: unknown;
  };
}
export type Pasted = {
  text: string;
}
export type OutlineLinkFileCall = {
  reply: LinkOutline;
  request: Upload;
}
export type OpenLinkCall = {
  reply: Screen;
  request: OpenLink;
}
export type OpenLink = {
  text: string;
  options?: {
    [k: string]: unknown;
  } | null;
  words?: string | null;
}
export type ExportPackCall = {
  reply: Download;
  request: OfGame;
}
export type ReadPackCall = {
  reply: ReadPack;
  request: PackUpload;
}
export type ReadPack = {
  pack: {
    [k: string]: unknown;
  };
  outline: Message[];
}
export type PackUpload = {
  base64: string;
  game: string;
}
export type ThinkCall = {
  reply: Screen;
  request: OfMatch;
}
export type NewRoomCall = {
  reply: OfKey;
  request: NewRoom;
}
export type OfKey = {
  key: string;
}
export type NewRoom = {
  game: string;
  players: ("person" | "random" | "novice" | "veteran" | "elite" | "master" | "even" | "bot")[];
  here: number[];
  options?: {
    [k: string]: unknown;
  };
  pace?: Pace | null;
}
export type Pace = {
  seconds: number;
  increment?: number;
}
export type ForgetRoomCall = {
  reply: null;
  request: OfKey;
}
export type PlayTrialCall = {
  reply: Played[][][];
  request: TrialPart;
}
export type Played = {
  seed: number;
  forces: string[];
  score: number;
  leader: number;
  reason: string;
  rounds: number;
  decisions: number;
  course: number;
  sides: Side[];
}
export type Side = {
  dealt: string[];
  held: string[];
  offered: string[];
  used: {
    [k: string]: number;
  };
}
export type TrialPart = {
  game: string;
  pack: {
    [k: string]: unknown;
  };
  options: {
    [k: string]: unknown;
  };
  first: number;
}
export type SumUpTrialCall = {
  reply: Brief;
  request: TrialEnd;
}
export type Brief = {
  games: number;
  is_random: boolean;
  games_changed: number | null;
  first_player: number;
  interval: number[];
  rounds: number;
  shifts: Shift[];
  parts: PartUse[];
  settings: string[];
  idle: Idle[];
}
export type Shift = {
  measure: string;
  of: string[];
  before: number;
  after: number;
}
export type PartUse = {
  part: string;
  held: number;
  used: number;
  score_when_held: number;
  score_when_used: number | null;
  flag: string | null;
}
export type Idle = {
  cause: string;
  entries: string[];
}
export type TrialEnd = {
  game: string;
  pack: {
    [k: string]: unknown;
  };
  options: {
    [k: string]: unknown;
  };
  heats: Played[][][];
}
export type ListWaitingCall = {
  reply: Waiting[];
  request: Nothing;
}
export type Waiting = {
  room: string;
  key: string;
  game: string;
  reason: "turn" | "offer" | "rematch" | "result" | "full";
}
export type ListTablesCall = {
  reply: OpenTable[];
  request: Nothing;
}
export type OpenTable = {
  game: string;
  host: string;
  players: ("person" | "random" | "novice" | "veteran" | "elite" | "master" | "even" | "bot")[];
  pace: ToldPace | null;
  has_pack: boolean;
  seats: OpenSeat[];
  own_key: string | null;
}
export type ToldPace = {
  seconds: number;
  increment: number;
}
export type OpenSeat = {
  seat: number;
  key: string;
}
export type FindInvitationCall = {
  reply: OfKey;
  request: Typed;
}
export type Typed = {
  text: string;
}
export type NicknameCall = {
  reply: string;
  request: Nothing;
}
export type SetNicknameCall = {
  reply: string;
  request: Nickname;
}
export type Nickname = {
  nickname: string;
}
export type PushKeyCall = {
  reply: string;
  request: Nothing;
}
export type SubscribeCall = {
  reply: null;
  request: Subscribe;
}
export type Subscribe = {
  endpoint: string;
  p256dh: string;
  auth: string;
  language: "en" | "ja";
}
export type UnsubscribeCall = {
  reply: null;
  request: OfEndpoint;
}
export type OfEndpoint = {
  endpoint: string;
}
export type ProfileKeyCall = {
  reply: string;
  request: Nothing;
}
export type TakeNewKeyCall = {
  reply: null;
  request: Nothing;
}
export type WithdrawOldKeysCall = {
  reply: null;
  request: Nothing;
}
export type ListProfilesAsideCall = {
  reply: Carried[];
  request: Nothing;
}
export type Carried = {
  key: string;
  nickname: string;
}
export type UseProfileCall = {
  reply: null;
  request: Typed;
}
export type ForgetProfileCall = {
  reply: null;
  request: Typed;
}
export type KeepRoomCall = {
  reply: Kept;
  request: OfKey;
}
export type Kept = {
  id: string;
}
export type Questions = {
  look_back: LookBackCall;
  why_not: WhyNotCall;
  preview: PreviewCall;
  look: LookCall;
  list_adjustments: ListAdjustmentsCall;
  hints: HintsCall;
  review: ReviewCall;
}
export type LookBackCall = {
  reply: Sight;
  request: LookBack;
}
export type Sight = {
  viewer: number | null;
  view: {
    [k: string]: unknown;
  };
  scenery: {
    [k: string]: unknown;
  };
  to_act: number | null;
  outcome: Outcome | null;
  log: LogEntry[];
  sequel?: Sequel;
}
export type LookBack = {
  step: number;
  eyes?: number | null;
  everything?: boolean;
  held?: {
    [k: string]: Bookmark;
  } | null;
}
export type WhyNotCall = {
  reply: Refusal | null;
  request: Touches;
}
export type Touches = {
  route: string[];
}
export type PreviewCall = {
  reply: unknown;
  request: PreviewQuery;
}
export type PreviewQuery = {
  query: unknown;
}
export type LookCall = {
  reply: unknown;
  request: Look;
}
export type Look = {
  step: number;
  query: unknown;
}
export type ListAdjustmentsCall = {
  reply: Subject[];
  request: Nothing;
}
export type Subject = {
  name: Message;
  target: string | null;
  offers: (NumberOffer | PlaceOffer | OneOfOffer | PlainOffer)[];
}
export type NumberOffer = {
  number: number;
  label: Message;
  kind: "Number";
  value: number | null;
  low: number;
  high: number;
}
export type PlaceOffer = {
  number: number;
  label: Message;
  kind: "Place";
  value: [number, number];
  width: number;
  depth: number;
  scale: number;
}
export type OneOfOffer = {
  number: number;
  label: Message;
  kind: "OneOf";
  value: unknown;
  options: Option[];
}
export type Option = {
  value: string | number | null;
  label: Message;
  target: string | null;
}
export type PlainOffer = {
  number: number;
  label: Message;
  kind: "Flag" | "Deed";
  value: unknown;
}
export type HintsCall = {
  reply: Hint[];
  request: Nothing;
}
export type Hint = {
  choice: Choice;
  chance: number;
  reason: Message;
  line: Choice[];
}
export type ReviewCall = {
  reply: Finding[];
  request: ReviewPart;
}
export type Finding = {
  step: number;
  chance?: number;
  cost?: number;
  played?: Choice;
  better?: Choice;
  luck?: number;
}
export type ReviewPart = {
  eyes: number;
  first: number;
  steps: number;
}
export type RoomMethods = {
  take_seat: RoomTakeSeatCall;
  leave_seat: RoomLeaveSeatCall;
  send_away: RoomSendAwayCall;
  list_room: RoomListRoomCall;
  begin: RoomBeginCall;
  introduce: RoomIntroduceCall;
  speak: RoomSpeakCall;
  close_gallery: RoomCloseGalleryCall;
  see_result: RoomSeeResultCall;
  act: RoomActCall;
  resign: RoomResignCall;
  propose: RoomProposeCall;
  decline: RoomDeclineCall;
  adjust: RoomAdjustCall;
  ping: RoomPingCall;
  read_chat: RoomReadChatCall;
  export_record: RoomExportRecordCall;
}
export type RoomTakeSeatCall = {
  reply: OfKey;
  request: Bring;
}
export type Bring = {
  options?: {
    [k: string]: unknown;
  };
}
export type RoomLeaveSeatCall = {
  reply: null;
  request: Nothing;
}
export type RoomSendAwayCall = {
  reply: null;
  request: SendAway;
}
export type SendAway = {
  seat: number;
  guest: number;
}
export type RoomListRoomCall = {
  reply: null;
  request: Listing;
}
export type Listing = {
  is_listed: boolean;
}
export type RoomBeginCall = {
  reply: null;
  request: Nothing;
}
export type RoomIntroduceCall = {
  reply: null;
  request: Nothing;
}
export type RoomSpeakCall = {
  reply: null;
  request: Speak;
}
export type Speak = {
  place: "table" | "gallery";
  heard: number;
  text: string;
}
export type RoomCloseGalleryCall = {
  reply: null;
  request: Gallery;
}
export type Gallery = {
  is_closed: boolean;
}
export type RoomSeeResultCall = {
  reply: null;
  request: Nothing;
}
export type RoomActCall = {
  reply: Heard;
  request: RoomAct;
}
export type Heard = {
  was_stale: boolean;
}
export type RoomAct = {
  revision: number;
  action: string;
  dice?: number[][] | null;
}
export type RoomResignCall = {
  reply: null;
  request: Nothing;
}
export type RoomProposeCall = {
  reply: Heard;
  request: Propose;
}
export type Propose = {
  revision: number;
  topic: "take_back" | "rematch" | "hints" | "referee";
}
export type RoomDeclineCall = {
  reply: null;
  request: Nothing;
}
export type RoomAdjustCall = {
  reply: Heard;
  request: RoomAdjust;
}
export type RoomAdjust = {
  revision: number;
  number: number;
  value?: unknown;
}
export type RoomPingCall = {
  reply: null;
  request: Ping;
}
export type Ping = {
  is_hidden?: boolean;
}
export type RoomReadChatCall = {
  reply: Line[];
  request: ReadChat;
}
export type Line = {
  number: number;
  speaker: string;
  seat: number | null;
  name: string;
  text: string;
  said: number;
}
export type ReadChat = {
  place: "table" | "gallery";
  heard: number;
}
export type RoomExportRecordCall = {
  reply: Download;
  request: Nothing;
}
export type Greeting = {
  key: string;
  is_hidden?: boolean;
}
export type RoomRequest = {
  n: number;
  method: string;
  params?: {
    [k: string]: unknown;
  };
}
export type News = {
  room: RoomFacts;
  screen?: Screen;
  kept_scenery?: string[];
}
export type RoomFacts = {
  game: string;
  players: ("person" | "random" | "novice" | "veteran" | "elite" | "master" | "even" | "bot")[];
  options: {
    [k: string]: unknown;
  } | null;
  key: string;
  role: "invitation" | "listing" | "seat" | "watch";
  seat: number | null;
  vacant: number[];
  present: number[];
  invitations: {
    [k: string]: string;
  };
  hosting: Hosting | null;
  watch: string | null;
  host: number;
  names: {
    [k: string]: string;
  };
  chats: {
    [k: string]: Talk;
  };
  is_gallery_closed: boolean;
  summons: ("turn" | "offer" | "rematch" | "result" | "full") | null;
  pace: ToldPace | null;
  clock: Clocks | null;
  proposal: Proposal | null;
  rematch: string | null;
}
export type Hosting = {
  codes: {
    [k: string]: string;
  };
  guests: {
    [k: string]: number;
  };
  is_listed: boolean;
}
export type Talk = {
  after: number;
  last: number;
}
export type Clocks = {
  left: number[];
  running: number | null;
}
export type Proposal = {
  topic: "take_back" | "rematch" | "hints" | "referee";
  agreed: number[];
  is_declined: boolean;
}
