// The contract between the app and a game's folder, games/<id>/page/.
//
// view.js exports a GameModule, and style.css and words/en.json are loaded with it. art.js exports an
// ArtModule, and findings.js a FindingsModule. Any of these files, and any of their exports, may be left out.

/**
 * @typedef {object} ArtModule The home page loads every game's, so it imports as little as it can.
 * @property {() => SVGElement} [art] A small picture that stands for the game.
 * @property {"sun" | "tomato" | "mint" | "sky" | "lilac"} [tint] The colour behind the picture.
 * @property {string[]} [pages] The names of the game's own pages. Each is pages/NAME.js, which exports
 *   `show(main, {signal})`, and its title is "pages.NAME" in the game's words. One called "solo" takes
 *   over games with no friends and no bot, and finds their options in its address's query.
 */

/**
 * @typedef {object} GameModule
 * @property {(root: HTMLElement, stage: Stage) => Board} mount
 *   Draws a table into root, a size container that the board must fill and never overflow:
 *   from a 220 px tile on the wall to a projector. Scores, names and the result are the app's job.
 * @property {(options: Record<string, any>) => Node | undefined} rules
 *   A few illustrated lines for a newcomer, including how ties are broken.
 * @property {(view: any) => {seat: number, millis: number}[] | undefined} [pointTimes]
 *   How long each point took, in order, if the board shows that. The result then quotes the same times.
 * @property {(value: any) => import("./dom.js").Child} [showWork]
 *   Shows its maker something that the board kept in `stage.work`, with the means to copy or save it.
 */

/**
 * @typedef {object} FindingsModule Shows a teacher what the game's games.Observer found.
 * @property {(topic: string, commonest?: Finding) => string} [headline] One plain sentence. In a tie none is commonest.
 * @property {(topic: string, finding: Finding) => import("./dom.js").Child} [showFinding] A few words, and a picture.
 *
 * @typedef {{kind: string, example?: any, times: number, chances?: number}} Finding
 */

/**
 * @typedef {object} Board
 * @property {(frame: Frame) => void | Promise<void>} update
 *   Shows a whole view. Views can be skipped or repeated, and go backwards in a replay.
 *   A board that takes time to act one out returns a promise, and the scores and the result wait for it.
 *   It must resolve once the outcome can be seen, even if the act is cut short.
 * @property {() => void} [destroy] Stops whatever isn't tied to `stage.signal`.
 */

/**
 * @template [View=any]
 * @template [Private=any]
 * @typedef {object} Frame
 * @property {View} view
 * @property {Private | undefined} private
 * @property {boolean} over
 * @property {string[]} names One a seat. colours.js has each seat's colour.
 * @property {number[]} scores
 * @property {number} seat Mine, or -1 when I am only looking.
 * @property {boolean} host Whether I have the host's powers here.
 * @property {boolean} jump True for the first view and after a scrub: show it without animating.
 */

/**
 * @typedef {object} Stage
 * @property {(move: object) => Promise<void>} move
 *   Resolves once the move is stored, through any reconnection. Rejects with a Refusal,
 *   which the board must show or pass to `notify`.
 * @property {() => number} now The room's clock in milliseconds, which a view's times are on.
 * @property {() => number} roundTrip My measured round trip in milliseconds, or 0.
 * @property {(text: string) => void} announce Tells a screen reader what has happened.
 * @property {(text: string) => void} notify Shows a passing message, and announces it.
 * @property {(name: Sound) => void} sound
 * @property {(options: Record<string, any>) => Promise<void>} [start]
 *   Starts another game with the same people, laying these options over the room's (null drops one).
 *   It is there in a casual room, and works for whoever is its host: see Frame.host.
 * @property {import("./work.js").Work} work
 *   Where to keep what a person types, builds or draws, so that no reload or later game takes it from them.
 * @property {AbortSignal} signal Aborts when the board is taken down. Tie watchers, timers and listeners to it.
 * @property {boolean} compact True in a tile: draw the board alone, with no controls, keys or log.
 */

/**
 * @typedef {"tap" | "deal" | "flip" | "good" | "bad" | "turn" | "land" | "win"} Sound
 * @typedef {import("./refusal.js").Refusal} Refusal
 */

export {};
