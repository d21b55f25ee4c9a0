// The study board: a game with its variations, and the engine's lines.

/** @import { Scene, Trail } from "../board/live-board.js" */
/** @import { AnalysisInfo } from "../protocol.js" */

import { BoardControl, FOCUSED_HOLE } from "../board/board-control.js";
import { colourClass } from "../board/marble.js";
import { watchDrawing } from "../study/drawing.js";
import { EnginePanel } from "../study/engine.js";
import { movesPanel, stepButtons } from "../study/move-tree.js";
import { StudySession } from "../study/session.js";
import { notesPanel, toolsPanel } from "../study/tools.js";
import { el } from "../ui/dom.js";

/**
 * @param {StudySession} session
 * @param {AnalysisInfo | null} analysis
 * @returns {Scene}
 */
function sceneOf(session, analysis) {
  const { board, drawings, last_move, last_mover } = session.spot;
  /** @type {Trail[]} */
  const trails = (analysis?.lines ?? []).map(({ moves }, index) => ({
    move: moves[0],
    kind: index === 0 ? "better" : "better runner-up",
  }));
  if (last_move && last_mover) {
    trails.push({ move: last_move, kind: `trace ${colourClass(last_mover)}` });
  }
  return {
    board,
    drawings,
    // The best is drawn last, and so on top.
    trails: trails.reverse(),
    arrivals: session.hasJustMoved && last_move ? [last_move] : [],
    play: board.turn ? (move) => session.play([move]) : null,
  };
}

/**
 * @param {string} id
 * @param {string} place
 * @param {AbortSignal} signal Aborts when the screen is left.
 */
export async function studyScreen(id, place, signal) {
  const session = await StudySession.open(id, place, signal);
  const control = new BoardControl(session.rules);
  const steps = stepButtons(session);
  const engine = new EnginePanel(session, drawBoard);
  function drawBoard() {
    const { status, comment } = session.spot;
    control.show(1, sceneOf(session, engine.analysis), {
      headline: status,
      detail: comment,
      action: steps,
    });
  }
  session.watch(() => {
    engine.follow();
    drawBoard();
  });
  watchDrawing(control.element, session);
  control.element.append(engine.bar);
  return el(
    "div",
    { class: "table study", "data-focus-home": FOCUSED_HOLE },
    control.element,
    el("div", "study-lines", engine.element, movesPanel(session)),
    el("div", "study-side", toolsPanel(session), notesPanel(session)),
  );
}
