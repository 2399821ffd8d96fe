//! A variant's name, as PGN tags and links give it.

use crate::words::quoted;

/// Whether it is Chess960. A variant with other rules is refused.
pub fn is_chess960(name: &str) -> Result<bool, String> {
    let letters: String = name
        .chars()
        .filter(|character| character.is_alphanumeric())
        .collect();
    match letters.to_lowercase().replace("chess", "").as_str() {
        "" | "standard" | "fromposition" | "normal" | "classical" | "odds" => Ok(false),
        "960" | "fischerandom" | "fischerrandom" | "frc" | "freestyle" => Ok(true),
        _ => Err(format!(
            "This is the variant {}. Send standard chess or Chess960.",
            quoted(name)
        )),
    }
}
