//! What a player can ask of a session.

use starhop_protocol::study::StudyEdit;
use starhop_rules::{Hole, Seat};
use starhop_words::{Text, text};

use crate::partners::Partners;
use crate::seat_change::SeatChange;

/// Something that an app shows as a button or binds to a key.
///
/// The view lists those that can be used now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Control {
    /// Plays the chain built so far.
    StopHere,
    /// Takes back the last hop of the chain being built.
    BackHop,
    /// Back to my turn; online, asks for a takeback.
    Undo,
    /// Plays again what the last undo took away.
    Redo,
    /// Asks the coach for a move.
    Hint,
    /// Stops the clocks and the computers.
    Pause,
    /// Ends a pause.
    Resume,
    /// Asks whether to offer a draw.
    Draw,
    /// Asks whether to resign.
    Resign,
    /// Begins the same game again, with everyone moved round a seat.
    Rematch,
    /// Looks for the game's turning points.
    Review,
    /// Puts the review away.
    CloseReview,
    /// Plays on against the computer from the position on show, in a new game.
    PlayFromHere,
    /// Returns from such a game, or from a lesson, to the game that it came from.
    BackToGame,
    /// Turns the board clockwise by a sixth.
    TurnBoard,
    /// Begins the exercise again.
    TryAgain,
    /// Draws the next move of the exercise's answer.
    ShowAnswer,
    /// Goes on to the next lesson or puzzle.
    NextExercise,
    /// Gives the first empty or abandoned seat of an online game to the computer.
    SeatComputer,
    /// Takes a free seat in an online game that I am watching.
    Join,
    /// Takes my seat back from the computer.
    Reclaim,
    /// Withdraws my offer of a draw or my request for a takeback.
    Withdraw,
    /// Asks whether to give up my seat in an online game that has not begun.
    Leave,
    /// Asks whether to call off an online game that has not begun.
    CancelGame,
    /// Like a rematch, with the computer at the level that suits me now.
    NextGame,
    /// Takes the game to the study board, at the position on show.
    Study,
    /// Exchanges a study's variation with the line that it branches from.
    Promote,
    /// Deletes a study's move, and all that follows it.
    DeleteMove,
    /// Writes the moves that a review prefers into the game as variations.
    AddBetterMoves,
    /// Sets my turning points of the review as puzzles.
    ReplayMistakes,
}

impl Control {
    /// The words on its button.
    pub fn label(self) -> &'static str {
        self.text().fixed()
    }

    fn text(self) -> Text {
        match self {
            Control::StopHere => text!("control-stop-here"),
            Control::BackHop => text!("control-back-hop"),
            Control::Undo => text!("control-undo"),
            Control::Redo => text!("control-redo"),
            Control::Hint => text!("control-hint"),
            Control::Pause => text!("control-pause"),
            Control::Resume => text!("control-resume"),
            Control::Draw => text!("control-draw"),
            Control::Resign => text!("control-resign"),
            Control::Rematch => text!("control-rematch"),
            Control::NextGame => text!("control-next-game"),
            Control::Study => text!("control-study"),
            Control::Promote => text!("control-promote"),
            Control::DeleteMove => text!("control-delete-move"),
            Control::AddBetterMoves => text!("control-add-better-moves"),
            Control::ReplayMistakes => text!("control-replay-mistakes"),
            Control::Review => text!("control-review"),
            Control::CloseReview => text!("control-close-review"),
            Control::PlayFromHere => text!("control-play-from-here"),
            Control::BackToGame => text!("control-back-to-game"),
            Control::TurnBoard => text!("control-turn-board"),
            Control::TryAgain => text!("control-try-again"),
            Control::ShowAnswer => text!("control-show-answer"),
            Control::NextExercise => text!("control-next-exercise"),
            Control::SeatComputer => text!("control-seat-computer"),
            Control::Join => text!("control-join"),
            Control::Reclaim => text!("control-reclaim"),
            Control::Withdraw => text!("control-withdraw"),
            Control::Leave => text!("control-leave"),
            Control::CancelGame => text!("control-cancel-game"),
        }
    }

    /// Refuses this control unless it is one of those that can be used now.
    pub(crate) fn check_among(self, usable: &[Control]) -> Result<(), Text> {
        if usable.contains(&self) {
            return Ok(());
        }
        Err(text!("cannot-use-control", control = self.text()))
    }
}

/// What a click or a key means, for [`Session::send`](crate::Session::send).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Intent {
    /// Picks a piece or a destination. A single hop that can go on extends the chain; a second
    /// click stops there.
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
    /// Uses one of the view's controls.
    Use(Control),
    /// Shows the position after this many entries. Past the end, follows the game again.
    Show(usize),
    /// Steps through the history.
    Step(isize),
    /// Shows one of the review's turning points.
    TurningPoint(usize),
    /// Turns the board so that a seat's home is at the bottom.
    Face(Seat),
    /// Says something to the others in an online game.
    Chat(String),
    /// Says something that only my partners can read.
    PartnerChat(String, Partners),
    /// Makes one of the view's [seat changes](crate::OnlineView::seat_changes).
    ChangeSeat(SeatChange),
    /// Opens the lesson of one of the view's [habits](crate::View::habits), with a way back.
    Lesson(usize),
    #[doc(hidden)]
    Study(StudyIntent),
}

/// What only the study board understands.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StudyIntent {
    /// Shows the place of one of the view's rows.
    GoTo(String),
    /// Shows another move that was tried instead of the last one.
    Alternative(isize),
    Edit(StudyEdit),
    /// How many of the engine's lines to show. None turns it off.
    Lines(usize),
}

impl From<StudyEdit> for Intent {
    fn from(edit: StudyEdit) -> Intent {
        Intent::Study(StudyIntent::Edit(edit))
    }
}
