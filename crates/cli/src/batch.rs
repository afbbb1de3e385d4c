//! One scenario a line in, one answer a line out, in constant memory.

use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

use hitdice_combat::{Answer, MOST_BYTES, Problem, Scenario, calculate, figures};

use crate::flags::ScenarioFlags;

/// The size in bytes of the buffers for input and for output.
const BUFFER: usize = 64 * 1024;

/// The size in bytes that most answers stay within.
const USUAL_ANSWER: usize = 8 * 1024;

/// Blank lines are passed over. The answers are flushed whenever no more input is waiting, so a bot
/// can keep the pipe open.
pub fn run(flags: &ScenarioFlags, only_figures: bool, out: &mut impl Write) -> io::Result<()> {
    let mut input = BufReader::with_capacity(BUFFER, flags.input()?);
    let mut out = BufWriter::with_capacity(BUFFER, out);
    let room = MOST_BYTES + "\r\n".len();
    let mut line = Vec::new();
    loop {
        if !input.buffer().contains(&b'\n') {
            out.flush()?;
        }
        line.clear();
        if input.by_ref().take(room as u64).read_until(b'\n', &mut line)? == 0 {
            return Ok(());
        }
        let is_cut_short = line.len() == room && !line.ends_with(b"\n");
        if is_cut_short {
            input.skip_until(b'\n')?;
        }
        let json = if is_cut_short { &line } else { line.trim_ascii_end() };
        if !json.is_empty() {
            answer(&mut out, flags.laid_over(json), only_figures)?;
        }
    }
}

/// Writes a scenario's result or its error as one line of JSON. Returns the error, if there is one.
pub fn answer(
    out: &mut impl Write,
    scenario: Result<Scenario, Problem>,
    only_figures: bool,
) -> io::Result<Option<Problem>> {
    let mut json = Vec::with_capacity(USUAL_ANSWER);
    let written = scenario.and_then(|scenario| match only_figures {
        true => Ok(serde_json::to_writer(&mut json, &figures(&scenario)?)),
        false => Ok(serde_json::to_writer(&mut json, &calculate(&scenario)?)),
    });
    let refusal = written.as_ref().err().cloned();
    written.unwrap_or_else(|error| serde_json::to_writer(&mut json, &Answer::Refusal { error }))?;
    json.push(b'\n');
    out.write_all(&json)?;
    Ok(refusal)
}
