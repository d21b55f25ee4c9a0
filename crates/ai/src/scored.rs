/// A choice with what it is worth. It is ordered by the score first, so the maximum is the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Scored<T> {
    pub(crate) score: i32,
    pub(crate) choice: T,
}
