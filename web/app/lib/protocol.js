// The shapes of docs/programmers/protocol.md. Fields that are false, zero or empty may be left out.

/**
 * @typedef {{publicUrl: string, local?: boolean, public?: boolean, needsKey?: boolean, version?: string, now: number}} Hub
 * @typedef {Record<string, any>} Options
 * @typedef {{value: string | number, label: string, help?: string, advanced?: boolean}} Choice
 * @typedef {{name: string, label: string, help?: string, default?: any, choices?: Choice[],
 *   kind: "choice" | "number" | "switch" | "text" | "list" | "data", min?: number, max?: number,
 *   modes?: string[], replaces?: string, editor?: string, pictures?: string, advanced?: boolean, secret?: boolean}} Option
 * @typedef {{id?: string, minPlayers: number, maxPlayers: number, luck?: boolean, cooperative?: boolean,
 *   unscored?: boolean, races?: boolean, bots?: boolean, formats?: string[]}} Mode
 * @typedef {{id: string, title: string, englishTitle?: string, summary: string, minPlayers: number,
 *   maxPlayers: number, options: Option[], modes: Mode[]}} Game
 * @typedef {{code: string, watchId: string, game: string, phase: string, members?: number, seats: number,
 *   watchers?: number}} Listing
 */

/**
 * @typedef {{id: string, name: string, bot?: number, away?: boolean, team?: string, wins?: number,
 *   reading?: boolean, sitsOut?: boolean}} Member
 * @typedef {{candidates: string[], counts?: number[], mine?: string, closed?: boolean, result?: string}} Vote
 * @typedef {{table: string, phase: string, players: string[], names: string[], scores: number[]}} TableSummary
 */

/**
 * @typedef {{id?: string, name?: string, seed?: number, wins?: number}} Side
 * @typedef {{sides: Side[], bestOf: number, third?: boolean, bye?: boolean, round?: number, draws?: number,
 *   winner?: string, by?: "play" | "bye" | "forfeit" | "seed" | "host", table?: string}} Match
 * @typedef {{field: number, started?: boolean, matches: Match[]}} Stage
 * @typedef {Partial<Match> & {field?: number,
 *   status: "next" | "playing" | "through" | "out" | "champion" | "outside"}} OwnMatch
 */

/**
 * @typedef {{startsAt: number, closesAt?: number, checkInAt: number, limit?: number, divisions?: string[],
 *   ownNames?: boolean, earlyCheckIn?: boolean, entered: number, waiting: number, checkedIn: number}} EventFacts
 */

/**
 * @typedef {{round: number, game: string, options: Options, seconds: number, fullMarks?: number,
 *   mustSolve?: boolean, attempts: number, left: number, score?: number, mark?: number}} Task
 */

/**
 * @typedef {object} Room
 * @property {"room"} type
 * @property {number} seq
 * @property {string} epoch
 * @property {number} now
 * @property {string} [code]
 * @property {string} watchId
 * @property {string} game
 * @property {Options} [options]
 * @property {string} format
 * @property {string} [title]
 * @property {boolean} [public]
 * @property {boolean} [rated]
 * @property {boolean} [locked]
 * @property {boolean} [waiting]
 * @property {boolean} [reactions]
 * @property {boolean} [typedNames]
 * @property {number} [teamCount]
 * @property {"lobby" | "playing" | "paused" | "between" | "over"} phase
 * @property {number} [round]
 * @property {number} [rounds]
 * @property {number} [roundSeconds]
 * @property {number} [fullMarks]
 * @property {boolean} [mustSolve]
 * @property {boolean} [enoughRounds]
 * @property {number} [final]
 * @property {number} [bestOf]
 * @property {boolean} [thirdPlace]
 * @property {number} [knockoutRounds]
 * @property {{field: number, champion?: Side, stages?: Stage[]}} [knockout]
 * @property {number} [deadline]
 * @property {number} [due]
 * @property {number} [lastDue]
 * @property {number} [attempts]
 * @property {number} seats
 * @property {boolean} [quick]
 * @property {boolean} [hostless]
 * @property {string[]} [ready]
 * @property {string} [daily]
 * @property {string} [you]
 * @property {boolean} [host]
 * @property {string} [hostMember]
 * @property {string} [table]
 * @property {{points?: number, mark?: number, rank?: number, seatCode?: string, realName?: string, team?: string,
 *   division?: string, divisionRank?: number, match?: OwnMatch, due?: number, open?: boolean, tasks?: Task[],
 *   listed?: boolean, bye?: boolean, pending?: boolean}} [me]
 * @property {Member[]} [members]
 * @property {Member[]} [removed]
 * @property {number} [memberCount]
 * @property {number} [present]
 * @property {number} [listed]
 * @property {number} [listedJoined]
 * @property {number} [watchers]
 * @property {{id: string, name: string, rank: number, points?: number, more?: number}[]} [leaders]
 * @property {{name: string, points?: number, members?: number}[]} [teams]
 * @property {{id: string, name: string}} [improved]
 * @property {EventFacts} [event]
 * @property {{name: string, leaders?: Room["leaders"]}[]} [divisions]
 * @property {TableSummary[]} [tables]
 * @property {number} [tableCount]
 * @property {number} [tablesOver]
 * @property {Vote} [vote]
 * @property {{member: string, name: string, text: string}} [exhibit]
 * @property {{member: string, since: number, stuckAt: number}[]} [stalls]
 * @property {{table?: string, member?: string, chosen?: boolean}} [featured]
 * @property {boolean} [openStandings]
 * @property {number} [revision]
 */

/**
 * @typedef {object} Table
 * @property {"table"} type
 * @property {number} seq
 * @property {number} now
 * @property {string} table
 * @property {string} game
 * @property {number} [round]
 * @property {"playing" | "paused" | "over"} phase
 * @property {string[]} players
 * @property {string[]} names
 * @property {number[]} scores
 * @property {any} [view]
 * @property {any} [private]
 * @property {string[]} [declared]
 * @property {boolean} [practice]
 * @property {number[]} [bots] Their seats.
 * @property {boolean} [cooperative]
 * @property {boolean} [unscored]
 * @property {Result} [result]
 * @property {boolean} [rated]
 * @property {(SeatRating | null)[]} [ratings]
 * @property {boolean} [counted] Whether its players' profiles have it. `bests` then has the seats that set one.
 * @property {number[]} [bests]
 * @property {{millis: number, scores: number[]}[]} [race] Once it is over: the scores at the deal, and as they changed.
 *
 * @typedef {{rating: number, change?: number, provisional?: boolean}} SeatRating
 * @typedef {{ranks: number[], winners?: number[], forfeits?: number[], millis?: number,
 *   reason: "played" | "stopped" | "time" | "abandoned" | "fault"}} Result
 */

/**
 * @typedef {{type: string, id?: string} & Record<string, unknown>} Command
 * @typedef {{tables?: string[], follow?: string}} Watching
 * @typedef {{code: string, message: string, key?: string, args?: import("./words.js").Args}} Refused
 * @typedef {Room | Table | {type: "ack", id: string, seq: number} | {type: "pulse"}
 *   | ({type: "error", id?: string} & Refused) | {type: "link", roundTrip?: number}
 *   | {type: "reactions", counts: Record<string, number>}} Message
 */

export {};
