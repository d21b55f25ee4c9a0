//! The new-game form. Each field offers only choices that keep the whole valid.

use starhop_format::style::seat_colour_name;
use starhop_protocol::Visibility;
use starhop_rules::{NamedTable, OptionId, Preset, Seat, Strength};
use starhop_table::{TimeControl, is_blank};
use starhop_words::{Text, text};

use super::field::Field;
use super::occupant::Occupant;
use super::terms::Setup;

/// A choice's label, and the form with it chosen.
type Choice = (String, Setup);

impl Setup {
    /// The fields that say which game is played.
    pub(crate) fn kind_fields(&self) -> Vec<Field> {
        let mut fields = vec![Field::Preset, Field::Table];
        // A table with teams says how many play.
        if !self.rules.has_teams() {
            fields.push(Field::of_option(OptionId::PLAYERS));
        }
        fields
    }

    /// The fields that lead the form.
    pub fn main_fields(&self) -> Vec<Field> {
        let mut fields = Vec::new();
        if self.offers_rules() {
            fields = self.kind_fields();
        }
        fields.extend(self.seats_to_fill().map(Field::Seat));
        if !self.head_starts().is_empty() {
            fields.push(Field::HeadStart);
        }
        fields.push(Field::Clock);
        if self.is_online() {
            fields.push(Field::Visibility);
        }
        if self.offers_rating() {
            fields.push(Field::Rated);
        }
        fields
    }

    /// The house rules that leave something to choose, which are a step away.
    pub fn option_fields(&self) -> Vec<Field> {
        OptionId::all()
            .filter(|&option| option != OptionId::PLAYERS && self.offers_rules())
            .filter(|&option| self.rules.alternatives(option).len() > 1)
            .map(Field::of_option)
            .collect()
    }

    /// What a field is called.
    pub fn title(&self, field: Field) -> String {
        let title = match field {
            Field::Preset => text!("setup-preset"),
            Field::Seat(seat) if self.rules.is_capture() => {
                text!("name-numbered", seat = seat.number())
            }
            Field::Seat(seat) if self.rules.has_teams() && !self.table().sets_each() => {
                let team = self.rules.side(seat).label();
                text!(
                    "setup-seat-in-team",
                    team = team,
                    colour = seat_colour_name(seat)
                )
            }
            Field::Seat(seat) => {
                Text::all_of(self.seats_with(seat).into_iter().map(seat_colour_name))
            }
            Field::Table => text!("setup-table"),
            Field::HeadStart => text!("setup-head-start"),
            Field::Clock => text!("setup-clock"),
            Field::Visibility => text!("setup-visibility"),
            Field::Rated => text!("setup-rating"),
            Field::Rule(option) => OptionId::from(option).label(),
            Field::Option(option) => option.label(),
        };
        title.to_string()
    }

    /// A field's choices: each one's label, and the form with it chosen. The one in force equals
    /// `self`.
    pub fn choices(&self, field: Field) -> Vec<(String, Setup)> {
        match field {
            Field::Preset => self.preset_choices(),
            Field::Table => self.table_choices(),
            Field::Seat(seat) => self.sitter_choices(seat),
            Field::HeadStart => self.head_start_choices(),
            Field::Clock => self.clock_choices(),
            Field::Visibility => self.visibility_choices(),
            Field::Rated => self.rating_choices(),
            Field::Rule(option) => self.option_choices(option.into()),
            Field::Option(option) => self.option_choices(option),
        }
    }

    /// The label of a field's choice in force.
    pub fn value(&self, field: Field) -> String {
        self.choices(field)
            .into_iter()
            .find(|(_, setup)| setup == self)
            .map(|(label, _)| label)
            .unwrap_or_default()
    }

    /// Moves a field to its next or previous choice, going round.
    pub fn cycle(&mut self, field: Field, forwards: bool) {
        let mut choices = self.choices(field);
        let count = choices.len();
        if count == 0 {
            return;
        }
        let in_force = choices.iter().position(|(_, setup)| setup == self);
        let step = if forwards { 1 } else { count - 1 };
        let (_, next) = choices.swap_remove((in_force.unwrap_or(0) + step) % count);
        *self = next;
    }

    fn choice(&self, label: Text, change: impl FnOnce(&mut Setup)) -> Choice {
        let mut chosen = self.clone();
        change(&mut chosen);
        (label.to_string(), chosen)
    }

    fn preset_choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        for preset in Preset::ALL {
            let rules = self.rules.with_preset(preset);
            choices.push(self.choice(preset.label(), |setup| setup.rules = rules));
        }
        choices
    }

    /// The table in force keeps its variations.
    fn table_choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        for table in NamedTable::all() {
            choices.push(self.choice(table.label(), |setup| {
                if table != self.table() {
                    setup.rules = table.applied_to(self.rules);
                    setup.sets_each = table.sets_each();
                }
            }));
        }
        choices
    }

    fn option_choices(&self, option: OptionId) -> Vec<Choice> {
        let mut choices = Vec::new();
        for alternative in self.rules.alternatives(option) {
            let rules = alternative.rules;
            choices.push(self.choice(alternative.label, |setup| setup.rules = rules));
        }
        choices
    }

    fn sitter_choices(&self, seat: Seat) -> Vec<Choice> {
        let mut sitters = vec![Occupant::Human];
        if self.is_online() {
            sitters.push(Occupant::Open);
        }
        sitters.push(Occupant::Matched);
        sitters.extend(Strength::all().map(Occupant::Computer));
        let mut choices = Vec::new();
        for sitter in sitters {
            let label = self.sitter_label(sitter);
            choices.push(self.choice(label, |setup| setup.sitters[seat.index()] = sitter));
        }
        choices
    }

    fn sitter_label(&self, sitter: Occupant) -> Text {
        match sitter {
            Occupant::Human if self.is_online() => text!("setup-sitter-me"),
            Occupant::Human => text!("setup-sitter-person"),
            Occupant::Open => text!("setup-sitter-friend"),
            Occupant::Matched => text!("setup-sitter-computer", level = text!("setup-matched")),
            Occupant::Computer(level) if level.name().is_some() => {
                text!(
                    "setup-sitter-named-level",
                    number = level.number(),
                    name = level.label()
                )
            }
            Occupant::Computer(level) => text!("setup-sitter-computer", level = level.label()),
        }
    }

    fn head_start_choices(&self) -> Vec<Choice> {
        let mut choices = vec![self.choice(text!("setup-no-head-start"), |setup| {
            setup.head_start = None
        })];
        for head_start in self.head_starts() {
            let seat = head_start.seat();
            let name = self.name(seat).filter(|name| !is_blank(name));
            let label = head_start.label(name.map_or_else(|| seat_colour_name(seat), Text::from));
            choices.push(self.choice(label, |setup| setup.head_start = Some(head_start)));
        }
        choices
    }

    /// No clock, the usual ones, and the one in force if it is unusual.
    fn clock_choices(&self) -> Vec<Choice> {
        let mut clocks: Vec<TimeControl> = TimeControl::usual().collect();
        if let Some(in_force) = self.clock
            && !clocks.contains(&in_force)
        {
            clocks.push(in_force);
        }
        let mut choices = vec![self.choice(text!("setup-no-clock"), |setup| setup.clock = None)];
        for clock in clocks {
            choices.push(self.choice(clock.label(), |setup| setup.clock = Some(clock)));
        }
        choices
    }

    fn rating_choices(&self) -> Vec<Choice> {
        vec![
            self.choice(text!("client-not-rated"), |setup| setup.is_rated = false),
            self.choice(text!("client-rated"), |setup| setup.is_rated = true),
        ]
    }

    fn visibility_choices(&self) -> Vec<Choice> {
        vec![
            self.choice(text!("setup-private"), |setup| {
                setup.visibility = Some(Visibility::Private);
            }),
            self.choice(text!("setup-public"), |setup| {
                setup.visibility = Some(Visibility::Public);
            }),
        ]
    }
}
