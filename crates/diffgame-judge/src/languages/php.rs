//! PHP: a function that is pasted without its opening tag.

pub fn with_opening_tag(text: String) -> String {
    if text.contains("<?") {
        text
    } else {
        format!("<?php {text}")
    }
}
