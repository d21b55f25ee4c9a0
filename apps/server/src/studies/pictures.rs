//! A study's position as a picture, and its main line as an animation.

use starhop_picture::{Animation, Kind, Undrawn};
use starhop_study::Study;

use crate::error::{Answer, ApiError};
use crate::ids::PlayerId;
use crate::thinking::Pool;

/// An animation joins the pool's queue anew after so many frames, so others get their turns.
const FRAMES_A_TURN: usize = 10;
/// A download comes with no token, so all of them have one share of the pool between them.
const PAYER: &str = "pictures";

pub(super) async fn draw(pool: &Pool, study: Study, kind: Kind) -> Answer<Vec<u8>> {
    let payer = PlayerId::from(PAYER.to_owned());
    let refusal = |Undrawn(reason)| ApiError::invalid(reason);
    if kind != Kind::Gif {
        return pool
            .run(payer, move || kind.draw(&study.shown()))
            .await?
            .map_err(refusal);
    }
    let beginning = pool.run(payer.clone(), move || Animation::new(study.record()));
    let mut animation = beginning.await?.map_err(refusal)?;
    while animation.frames_left() > 0 {
        let drawing = pool.run(payer.clone(), move || {
            animation.draw(FRAMES_A_TURN).map(|()| animation)
        });
        animation = drawing.await?.map_err(refusal)?;
    }
    animation.finish().map_err(refusal)
}
