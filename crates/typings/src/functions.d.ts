/** Loads the calculator. A browser must wait for it once; Node need not call it. */
export default function init(source?: { module_or_path: unknown }): Promise<unknown>;

/** What was asked for, or why there is none. Test `error` to tell them apart. */
export type Reply<T> = (T & { error?: undefined }) | { error: Problem };

/** Another set-up: the part of a scenario in which it differs. */
export type Changes = Partial<Scenario> & { name?: string };

/** The exact result of a scenario. If the scenario has `fight`, so has the result. */
export function calculate(scenario: Scenario): Reply<Report>;

/** Only the numbers of that result, without the explanation and the panels. It is quicker. */
export function figures(scenario: Scenario): Reply<Figures>;

/** The scenario beside up to five other set-ups. */
export function compare(scenario: Scenario, others: Changes[], options?: CompareOptions): Reply<Finding>;

/** The scenario as the field at a dotted path changes. */
export function sweep(scenario: Scenario, input: string, options?: SweepOptions): Reply<Finding>;

/** Each of a kind of thing in the scenario, fewest actions to kill or likeliest win first. */
export function rank(
  scenario: Scenario,
  what: "weapons" | "offhands" | "missiles" | "styles" | "materials" | "monsters" | "carried",
  options?: RankOptions,
): Reply<Entry[]>;

/** The monsters that the hero meets in a place, most dangerous first. The scenario needs no monster. */
export function dangers(scenario: Scenario, options?: DangersOptions): Reply<Dangers>;

/** Everything that the hero could do to the monster this turn, the safest first. */
export function options(scenario: Scenario, options?: TurnOptions): Reply<Tactics>;

/** What the scenario's monster and up to eight others do in the next turn, and whom to strike first. */
export function crowd(scenario: Scenario, others: OtherMonster[]): Reply<SeveralAttackers>;

/** The best weapons and armor among what the hero owns. The first row is the best. */
export function outfit(scenario: Scenario, options?: OutfitOptions): Reply<Finding>;

/** What the hero could wish for, by what each gains. */
export function wishes(scenario: Scenario, options?: OutfitOptions): Reply<Finding>;

/** A wiki's tables of the scenario's weapon, monster, style or launcher, as data and as markup. */
export function table(
  scenario: Scenario,
  topic: "weapon" | "monster" | "style" | "launcher",
  options?: TableOptions,
): Reply<WikiTables>;

/**
 * One fight, blow by blow, in which both sides strike if the scenario has `fight`. The same seed,
 * from 0 to 4294967295, gives the same fight.
 */
export function roll(scenario: Scenario, seed: number): Reply<Transcript>;

/** What text copied from this game says. */
export function parse<Id extends Scenario["game"]>(
  text: string,
  game: Id,
): Reply<Omit<Pasted, "scenario"> & { scenario: Extract<Scenario, { game: Id }> }>;

/** What text copied from a game says. Without `game`, it is the one that the text points to. */
export function parse(text: string, game?: string): Reply<Pasted>;

/** The fields of one side of a fight in a MUD. */
export type Fighter = NonNullable<Extract<Scenario, { game: "rom-2.4" }>["defender"]>;

/** The text or the bytes of a ROM area file, up to 2 MiB. */
export type AreaFile = string | Uint8Array | ArrayBuffer;

/** The mobs of an area file. A broken file gives its `error` beside the mobs before the fault. */
export function mobs(file: AreaFile): Area;

/** Each mob of an area file against the scenario's player, the safest first. The scenario needs no mob. */
export function rankArea(scenario: Scenario, file: AreaFile): Reply<AreaRanking>;

/** Every game. */
export function games(): GameName[];

/** The names in a game's tables. */
export function names(game: string): Reply<Names>;
