import { isolated, language } from "./language.js";
import { gameTitle, memberName } from "./names.js";
import { catalogueOf, knownText, loadWords, t } from "./words.js";

/** The hub's reason for saying no: a stable code, and a message for a person. */
export class Refusal extends Error {
  /** The hub's key for the message, and what fills it. */
  key = "";
  /** @type {import("./words.js").Args} */
  args = {};
  /** @type {Promise<Refusal>} Resolves once the message is in the reader's language, or can't be. */
  worded = Promise.resolve(this);

  /**
   * @param {string} code
   * @param {string} message
   * @param {number} [status] The HTTP status, if it came with one.
   * @param {any} [details] What is needed to mend the request, for the few refusals that have it.
   */
  constructor(code, message, status = 0, details = undefined) {
    super(message);
    this.code = code;
    this.status = status;
    this.details = details;
  }

  /**
   * @param {import("./protocol.js").Refused} sent As the hub sent it.
   * @param {number} [status]
   * @param {any} [details]
   */
  static from({ code, message, key = "", args = {} }, status, details) {
    const refusal = Object.assign(new Refusal(code, isolated(message), status, details), { key, args });
    // A refusal brings its own English. The other words are many, so they wait until they are needed.
    if (key && language !== "en") {
      refusal.worded = textOf(key, args).then(
        (text) => Object.assign(refusal, { message: text ?? refusal.message }),
        () => refusal,
      );
    }
    return refusal;
  }

  /** Whether the outcome is unknown, so that the same request should be made again. */
  get passing() {
    return this.code === "try_again" || this.code === "unreachable";
  }

  /** Whether the token that was sent no longer opens a seat. */
  get signedOut() {
    return ["bad_token", "signed_out", "removed"].includes(this.code);
  }
}

/**
 * @param {string} key
 * @param {Record<string, any>} args If these have a `key` and `args`, those say the `cause`, `reason` or `message` within.
 * @returns {Promise<string | undefined>}
 */
async function textOf(key, args) {
  await loadWords(catalogueOf(key));
  const inner = args.key ? await textOf(args.key, args.args ?? {}) : undefined;
  return knownText(key, {
    ...args,
    ...(inner && { cause: inner, reason: inner, message: inner }),
    ...(typeof args.name === "string" && { name: memberName(args.name) }),
    ...(args.game && { game: gameTitle(args.game) }),
  });
}

/**
 * @param {unknown} error
 * @returns {string} What to tell a person about it.
 */
export function explain(error) {
  if (error instanceof Refusal) return error.message;
  reportError(error);
  return t("ui.errors.page");
}
