//! C#: the compiler's flags for a source, and code that stands in no method.

use anyhow::Result;

use super::{pasted, setup::Setup, template::Blank};
use crate::source::{Source, tokens::outside_braces};

const USUAL_IMPORTS: &str = "using System; using System.Collections.Generic; using System.Linq;";

pub fn complete(source: &Source, setup: &mut Setup) -> Result<()> {
    setup.text = pasted::with_imports_and_class(source, USUAL_IMPORTS);
    if source.function.is_some() {
        setup.blanks.add(Blank::Flags, "-main:DiffgameDriver");
    }
    // Mono's smaller packages lack this library, so it is asked for only when needed.
    if source.has_code(&["System.Numerics"]) {
        setup.blanks.add(Blank::Flags, "-r:System.Numerics");
    }
    Ok(())
}

pub fn has_top_level_statements(source: &Source) -> bool {
    let top_level = outside_braces(&source.tokens());
    let uses_the_console = top_level.windows(2).any(|pair| pair == ["Console", "."]);
    uses_the_console && source.function.is_none() && source.lacks_main()
}
