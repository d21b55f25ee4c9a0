//! What a player can ask of a session.

use starhop_rules::{Hole, Seat};

/// Something that an app shows as a button or binds to a key. The view lists those that can be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// Plays the chain built so far.
    StopHere,
    /// Takes back the last hop of the chain being built.
    BackHop,
    /// Back to my turn; online, asks for a takeback.
    Undo,
    Redo,
    Hint,
    Pause,
    Resume,
    Draw,
    Resign,
    Rematch,
    Review,
    CloseReview,
    /// Plays on against the computer from the position on show, in a new game.
    PlayFromHere,
    /// Returns from such a game to the one it came from.
    BackToGame,
    TurnBoard,
    TryAgain,
    ShowAnswer,
    NextExercise,
    /// Gives the first empty or abandoned seat of an online game to the computer.
    SeatComputer,
}

impl Control {
    pub fn label(self) -> &'static str {
        match self {
            Control::StopHere => "Stop here",
            Control::BackHop => "Back a hop",
            Control::Undo => "Undo",
            Control::Redo => "Redo",
            Control::Hint => "Hint",
            Control::Pause => "Pause",
            Control::Resume => "Resume",
            Control::Draw => "Draw",
            Control::Resign => "Resign",
            Control::Rematch => "Rematch",
            Control::Review => "Review",
            Control::CloseReview => "Close review",
            Control::PlayFromHere => "Play from here",
            Control::BackToGame => "Back to the game",
            Control::TurnBoard => "Turn board",
            Control::TryAgain => "Try again",
            Control::ShowAnswer => "Show me",
            Control::NextExercise => "Next",
            Control::SeatComputer => "Seat a computer",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Picks a piece or a destination. A single hop that can go on extends the chain; a second click stops there.
    Click(Hole),
    /// Like a click, but in a race any destination is played at once.
    Go(Hole),
    /// Like a click, but any hop extends the chain.
    Walk(Hole),
    /// Picks up a piece to drag it, keeping a chain that ends at this hole.
    Lift(Hole),
    /// Like `Go`, for a piece that the player has already carried there.
    Drop(Hole),
    /// A move as text.
    Type(String),
    /// Puts the piece down, or says no to a question.
    Cancel,
    /// Answers the view's question.
    Answer(bool),
    Use(Control),
    /// Shows the position after this many entries. Past the end, follows the game again.
    Show(usize),
    /// Steps through the history.
    Step(isize),
    /// Shows one of the review's turning points.
    TurningPoint(usize),
    /// Turns the board so that a seat's home is at the bottom.
    Face(Seat),
    Chat(String),
}

/// A cursor key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heading {
    Up,
    Down,
    Left,
    Right,
}

impl Heading {
    /// The next hole on screen from `at`, on a board turned by `turn` sixths.
    ///
    /// Up and down zigzag about a column, so that each undoes the other, and slide along a sloping edge.
    pub fn from(self, at: Hole, turn: usize) -> Hole {
        let shown = at.turned(turn);
        let (column, row) = (shown.column(), shown.row());
        let lean = if row % 2 == 1 { -1 } else { 1 };
        let nearest_in = |row: i32| {
            let in_row = Hole::all().filter(|hole| hole.row() == row);
            in_row.min_by_key(|hole| (2 * (hole.column() - column) - lean).abs())
        };
        let next = match self {
            Heading::Up => nearest_in(row + 1),
            Heading::Down => nearest_in(row - 1),
            Heading::Left => Hole::at(column - 2, row),
            Heading::Right => Hole::at(column + 2, row),
        };
        next.map_or(at, |hole| hole.turned(6 - turn % 6))
    }
}
