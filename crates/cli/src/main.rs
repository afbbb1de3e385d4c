//! `hitdice`: the calculator for scripts, bots and terminals.

mod area;
mod batch;
mod fight;
mod flags;
mod histogram;
mod parse;
mod study;
mod table;
mod text;

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use hitdice_combat::{Problem, Refusal, encounter, script};

use flags::ScenarioFlags;

/// A result is made of many small arrays and strings, for which this is quicker than the system's.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const EXAMPLES: &str = r#"Examples:
  hitdice calc --weapon Grayswandir --enchantment 7 --beatitude blessed \
      --level 14 --skill saber=basic --monster "vampire lord"
  hitdice calc --role monk --skill "martial arts=master" --monster troll --set hero.level=12
  hitdice calc --weapon Stormbringer --level 10 --monster troll --roll 42
  hitdice calc --fight --level 7 --set hero.hp=41 --set hero.ac=2 --weapon katana --monster "soldier ant"
  hitdice calc scenario.json --monster Demogorgon --json
  hitdice calc --jsonl < scenarios.jsonl
  hitdice calc --jsonl --figures < scenarios.jsonl
  hitdice calc --weapon "blessed rustproof +7 Grayswandir" --monster "vampire lord"
  hitdice parse --game nethack-5.0.0 < dumplog.txt
  hitdice compare --weapon Excalibur --level 14 --monster troll --with "weapon=Frost Brand"
  hitdice sweep hero.luck --weapon katana --monster troll --of damage
  hitdice rank weapons --role samurai --level 14 --at-caps --against demons
  hitdice rank monsters --of win --level 7 --set hero.hp=41 --weapon katana --class a
  hitdice dangers --level 5 --set hero.hp=45 --set hero.ac=4 --set hero.depth=6 --weapon katana
  hitdice options --level 7 --set hero.hp=20 --weapon katana --monster "soldier ant" --pack "a wand of sleep"
  hitdice crowd --level 7 --set hero.hp=41 --weapon katana --monster "soldier ant" --other wolf --other wolf
  hitdice outfit --level 7 --set hero.hp=50 --weapon mace --monster troll --pack "a +2 katana" --pack "a chain mail"
  hitdice table --game nethack-3.6.7 --weapon Grayswandir --wikitext --site https://example.org/hitdice/
  hitdice mobs midgaard.are
  hitdice rank-area midgaard.are --game rom-2.4 --set attacker.level=20 --set attacker.hp=300
  hitdice spells --role wizard --set hero.intelligence=18 --set "hero.worn=robe,small shield" --monster newt"#;

#[derive(Parser)]
#[command(name = "hitdice", version, after_help = EXAMPLES)]
#[command(about = "Exact distributions of damage and of attacks to kill, with their reasons")]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Work out one scenario, from flags or a file, or many with --jsonl
    #[command(after_help = EXAMPLES)]
    Calc(Calc),
    /// Set up to six set-ups side by side, and say which kills sooner or wins more often
    Compare(study::Compare),
    /// Follow each set-up as one number or rank changes
    Sweep(study::Sweep),
    /// Rank weapons, off-hand weapons, missiles, styles or monsters, by actions to kill or chance to win
    Rank(study::Rank),
    /// List every spell's failure rate in each set-up, and what each piece of gear costs
    Spells(study::Spells),
    /// List the monsters that are met at hero.depth or in a place, most dangerous first
    Dangers(study::Dangers),
    /// Weigh each weapon, missile, wand and spell this turn, the safest first
    Options(study::Options),
    /// Add up the next turn of several attackers, and say whom to strike first
    Crowd(study::Crowd),
    /// Find the best weapons and armor in a pack, against the target or a set of targets
    Outfit(study::Outfit),
    /// Rank what the hero could wish for, by what each gains
    Wishes(study::Outfit),
    /// Make a wiki's table of a weapon, a monster, a fighting style or a launcher
    Table(table::Table),
    /// Read status lines, the inventory, #enhance and ^X from standard input, and print them as JSON
    Parse(parse::Parse),
    /// List the mobs of a MUD's area file, each as the game would load and equip it
    Mobs(area::Mobs),
    /// Rank the mobs of an area file by a MUD character's chance to win, the safest first
    RankArea(area::RankArea),
}

#[derive(Args)]
struct Calc {
    #[command(flatten)]
    scenario: ScenarioFlags,

    /// Work out the whole fight, in which both sides strike. With --roll, play that
    #[arg(long, help_heading = "Scenario")]
    fight: bool,

    /// Print the result as JSON
    #[arg(long, help_heading = "Output")]
    json: bool,

    /// Read one scenario a line, from FILE or standard input, and print one result or error a line
    #[arg(long, help_heading = "Output", conflicts_with = "json")]
    jsonl: bool,

    /// Print only the numbers, as JSON, without the explanation and the panels. This is quicker
    #[arg(long, help_heading = "Output")]
    figures: bool,
    /// Also play one fight from this seed, blow by blow
    #[arg(long, value_name = "SEED", help_heading = "Output", conflicts_with_all = ["json", "jsonl", "figures"])]
    roll: Option<u32>,
}

/// Why a command did not finish.
enum Failure {
    Refused(Refusal),
    Io(io::Error),
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Refused(problem.into())
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

fn main() -> ExitCode {
    let out = &mut io::stdout().lock();
    let outcome = match Cli::parse().command {
        Command::Calc(command) => calc(command, out),
        Command::Compare(command) => command.run(out),
        Command::Sweep(command) => command.run(out),
        Command::Rank(command) => command.run(out),
        Command::Spells(command) => command.run(out),
        Command::Dangers(command) => command.run(out),
        Command::Options(command) => command.run(out),
        Command::Crowd(command) => command.run(out),
        Command::Outfit(command) => command.run(false, out),
        Command::Wishes(command) => command.run(true, out),
        Command::Table(command) => command.run(out),
        Command::Parse(command) => command.run(out),
        Command::Mobs(command) => command.run(out),
        Command::RankArea(command) => command.run(out),
    };
    match outcome {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(Failure::Io(error)) => tell(error),
        Err(Failure::Refused(problem)) => tell(problem),
    }
    ExitCode::FAILURE
}

/// `eprintln!` would panic if nobody were reading.
fn tell(message: impl Display) {
    let _ = writeln!(io::stderr(), "hitdice: {message}");
}

fn calc(mut command: Calc, out: &mut impl Write) -> Result<(), Failure> {
    if command.fight {
        command.scenario.ask_for_a_fight();
    }
    let flags = &command.scenario;
    if command.jsonl {
        return Ok(batch::run(flags, command.figures, out)?);
    }
    if command.json || command.figures {
        let refusal = batch::answer(out, flags.scenario()?, command.figures)?;
        return refusal.map_or(Ok(()), |problem| Err(problem.into()));
    }
    let encounter = encounter(&flags.scenario()??)?;
    text::report(out, &encounter.report_for_the_player())?;
    if let Some(seed) = command.roll {
        text::transcript(out, &script::roll(&encounter, seed)?)?;
    }
    Ok(())
}
