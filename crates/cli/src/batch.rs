//! One scenario a line in, one answer a line out, in constant memory.

use std::io::{self, BufRead, Read, Write};

use hitdice_combat::{Answer, MOST_BYTES, calculate};

use crate::flags::ScenarioFlags;

/// Blank lines are passed over. Each answer is flushed, so a bot can keep the pipe open.
pub fn run(flags: &ScenarioFlags, mut input: impl BufRead, out: &mut impl Write) -> io::Result<()> {
    let room = MOST_BYTES + "\r\n".len();
    let mut line = Vec::new();
    loop {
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
            let result = flags.laid_over(json).and_then(|scenario| calculate(&scenario));
            write_line(out, &result.into())?;
        }
    }
}

pub fn write_line(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    let mut json = serde_json::to_vec(answer)?;
    json.push(b'\n');
    out.write_all(&json)?;
    out.flush()
}
