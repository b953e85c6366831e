//! JavaScript: a script in a page, and the settings of Node.js.

use anyhow::Result;

use super::{setup::Setup, template::Blank};
use crate::source::Source;

const MAX_STACK_MIB: u32 = 256;
/// Up to here, a `Number` holds every integer.
const MAX_EXACT_NUMBER: u64 = 1 << 53;

/// Tutorials give their JavaScript as a piece of a page. Of the markup, only the line ends stay.
pub fn inside_script_tags(text: String) -> String {
    if !text.trim_start().starts_with('<') || !text.contains("<script") {
        return text;
    }
    let mut script = String::new();
    for piece in text.split("</script") {
        let code = after_opening_tag(piece);
        let markup = &piece[..piece.len() - code.map_or(0, str::len)];
        script.extend(markup.matches('\n'));
        if let Some(code) = code {
            script += code;
            script += " ";
        }
    }
    script
}

fn after_opening_tag(piece: &str) -> Option<&str> {
    let (_, in_tag) = piece.split_once("<script")?;
    let (_, code) = in_tag.split_once('>')?;
    Some(code)
}

pub fn complete(source: &Source, setup: &mut Setup) -> Result<()> {
    let blanks = &mut setup.blanks;
    let stack_mib = (source.problem.memory_mib / 4).min(MAX_STACK_MIB);
    blanks.add(Blank::Stack, (stack_mib * 1024).to_string());
    if source.function.is_none() {
        blanks.add(Blank::Check, "--check");
        return Ok(());
    }
    // Given nothing but the file, the driver checks it.
    blanks.add_all(Blank::Check, blanks.values(Blank::Driver));
    if source.problem.max_value > MAX_EXACT_NUMBER {
        blanks.add(Blank::Numbers, "wide");
    } else {
        blanks.add(Blank::Numbers, "narrow");
    }
    Ok(())
}
