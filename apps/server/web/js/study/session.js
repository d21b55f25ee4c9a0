// One study as this tab sees it. The panels watch it and act through it.

/** @import { PublishedRules, PublishedStudy, StudyEdit, StudySpot } from "../protocol.js" */

import { placeLink } from "../address.js";
import { api } from "../net/api.js";
import { ensureIdentity } from "../net/identity.js";
import { isRefusal } from "../net/request.js";
import { toast } from "../ui/feedback.js";
import { InOrder } from "../ui/in-order.js";
import { say } from "../words/say.js";

/** @typedef {{ record: string, place: string }} Version */

const MOST_UNDOS = 100;

/**
 * The study at a place, or at its start if that place has gone.
 * @param {string} id
 * @param {string} place
 */
async function fetchAt(id, place) {
  const [study, spot] = await Promise.all([api.study(id), api.spot(id, place).catch(() => null)]);
  return { ...study, spot: spot ?? study.spot };
}

export class StudySession {
  /** @type {Version[]} */
  earlier = [];
  /** @type {Version[]} */
  undone = [];
  /** Whether the last move is to be seen travelling. */
  hasJustMoved = false;
  /** @type {(() => void)[]} */
  #watchers = [];
  #requests = new InOrder();

  /**
   * @param {PublishedStudy} study
   * @param {PublishedRules} rules
   * @param {AbortSignal} signal Aborts when the screen is left.
   */
  constructor(study, rules, signal) {
    this.study = study;
    this.spot = study.spot;
    this.rules = rules;
    this.signal = signal;
  }

  /**
   * @param {string} id
   * @param {string} place
   * @param {AbortSignal} signal
   */
  static async open(id, place, signal) {
    const study = await fetchAt(id, place);
    return new StudySession(study, await api.rules(study.rules), signal);
  }

  /**
   * Calls `watcher` now and after every change.
   * @param {() => void} watcher
   */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** @param {StudySpot} spot */
  #show(spot, study = this.study) {
    this.hasJustMoved = spot.previous === this.spot.place;
    this.study = study;
    this.spot = spot;
    if (this.signal.aborted) {
      return;
    }
    history.replaceState(history.state, "", placeLink("study", study.id, spot.place));
    for (const watcher of this.#watchers) {
      watcher();
    }
  }

  /**
   * Runs a request after those before it. If the study has changed elsewhere, shows it as it stands.
   * @param {() => Promise<void>} task
   */
  #inTurn(task) {
    return this.#requests.add(async () => {
      try {
        await task();
      } catch (error) {
        if (isRefusal(error, "stale")) {
          // Undo would now take back someone else's work too.
          this.earlier = [];
          this.undone = [];
          const study = await fetchAt(this.study.id, this.spot.place);
          this.#show(study.spot, study);
        }
        throw error;
      }
    });
  }

  /** @param {(spot: StudySpot) => string | null | undefined} choose Names a place, from wherever this then stands. */
  go(choose) {
    return this.#inTurn(async () => {
      const place = choose(this.spot);
      if (place && place !== this.spot.place) {
        this.#show(await api.spot(this.study.id, place));
      }
    });
  }

  /** @returns {Version} */
  get #version() {
    return { record: this.study.record, place: this.spot.place };
  }

  /**
   * Someone else's study is changed in a copy.
   * @param {StudyEdit} edit
   * @param {string} [place] Where it was meant for, if not wherever this then stands.
   */
  edit(edit, place) {
    return this.#inTurn(async () => {
      const before = this.#version;
      let own = this.study;
      if (!own.is_mine) {
        await ensureIdentity();
        own = await api.createStudy({ record: own.record });
      }
      const change = { revision: own.revision, place: place ?? before.place, edit };
      const study = await api.changeStudy(own.id, change);
      if (study.revision !== own.revision) {
        this.earlier = [...this.earlier, before].slice(-MOST_UNDOS);
        this.undone = [];
      }
      if (!this.study.is_mine) {
        toast(say("page-study-copied"));
      }
      this.#show(change.place === before.place ? study.spot : this.spot, study);
    });
  }

  /** @param {string[]} moves */
  play(moves) {
    return this.edit({ type: "play", moves });
  }

  /**
   * @param {"earlier" | "undone"} from
   * @param {"earlier" | "undone"} to
   */
  #restore(from, to) {
    return this.#inTurn(async () => {
      const wanted = this[from].at(-1);
      if (!wanted) {
        return;
      }
      const { id, revision } = this.study;
      const study = await api.changeStudy(id, { revision, ...wanted });
      this[from].pop();
      this[to].push(this.#version);
      this.#show(study.spot, study);
    });
  }

  undo() {
    return this.#restore("earlier", "undone");
  }

  redo() {
    return this.#restore("undone", "earlier");
  }
}
