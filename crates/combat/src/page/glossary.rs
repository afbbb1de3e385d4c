//! What each figure means, in a player's words.

/// The definition of the figure with this id. It is empty for an id that no figure has.
pub fn meaning(id: &str) -> &'static str {
    match id {
        "hit-chance" => "The chance that at least one swing or shot of it lands.",
        "mean-damage" => {
            "The average damage, with misses counted as 0 and outright kills left out."
        }
        "hit-damage" => "The least and the most damage that it does when something lands.",
        "mean-actions" => {
            "How many it takes on average, if the one who is struck does not heal or strike back."
        }
        "turn-damage" => {
            "The average damage in a turn of the game, if you stand next to it. A fast monster attacks more than once."
        }
        "worst-turn" => {
            "The most hit points that one turn can cost, if everything hits as hard as it can."
        }
        "dead-next-turn" => {
            "The chance that its next turn kills you, if you neither kill it first, heal nor get away. If you are burdened or slow, it may get more than one turn before you act."
        }
        "failure-rate" => {
            "The chance that the spell fails, as the game's spell menu shows it. The other figures count those failures."
        }
        "effect-chance" => {
            "The chance that one try has this effect. Falling short, missing, being resisted and a spell's failure are all counted."
        }
        "kill-chance" => "The chance that one try kills it, whatever its hit points.",
        "resist-chance" => {
            "The chance that its magic resistance holds, once it is hit. That stops an effect, and halves damage."
        }
        "cast-chance" => "The chance that the style's spell works on a hit.",
        "shots" => "The average number of missiles in one volley.",
        "range" => "How many squares the missile flies.",
        "swings" => "The average number of swings, whether they land or not.",
        "thac0" => "The roll that is needed to hit armor class 0. Lower is better.",
        "morale" => {
            "Its average morale after these attacks. Low morale makes it miss more and hit for less."
        }
        "great-weapon-gain" => "What the style adds to each roll of the weapon's dice, on average.",
        "ac-ignored" => "The points of armor class from its worn armor that the style gets past.",
        "dr-ignored" => "The damage reduction that the style gets past, on average.",
        "power-per-action" | "power-per-kill" => "The average power that this spends.",
        "mean" => "The average.",
        "deviation" => "The standard deviation: how far from the average a result usually is.",
        "median" => "Half of all results are this or less.",
        "percentile" => {
            "A percentile. At the 95th, for example, 95 results in 100 are this or less."
        }
        _ => "",
    }
}
