// Who this browser is. The keys are in cookies that scripts can't read.

import { recall } from "../lib/prefs.js";
import { api } from "../net/api.js";
import { hubInfo } from "../net/hub.js";
import { createWithKey } from "../ui/launch.js";
import { alphabetically } from "./text.js";

/**
 * @typedef {{teacher?: string, ended?: boolean, helps: string[]}} Session
 *   `ended` is set if its teacher's key was replaced elsewhere, and `helps` has the ids of others' classes.
 * @typedef {{code: string, class?: string, title: string, time: number}} Listed
 * @typedef {{class: string, name: string, pupils: number, lessons: number, helping?: boolean}} ClassSummary
 */

/** The token that stands for the keys in this browser's cookies. */
export const COOKIE = "cookie";

/** @returns {Promise<Session>} */
export const whoIsHere = () => api("/session");

/** @returns {Promise<Session>} Of a new teacher, unless the browser refuses cookies. */
export async function newTeacher() {
  await createWithKey("/teachers", {});
  return whoIsHere();
}

/** Makes a teacher's key if the browser has none, asking for the hub's creation key if need be. */
export async function ensureTeacher() {
  const session = await whoIsHere();
  return session.teacher || session.ended ? session : newTeacher();
}

/** Is ensureTeacher for someone who has pressed nothing yet: it asks nothing, and leaves a helper as they are. */
export async function welcomeTeacher() {
  const [session, { needsKey }] = await Promise.all([whoIsHere(), hubInfo()]);
  const known = session.teacher || session.ended || session.helps.length > 0;
  return known || (needsKey && !recall("key", "")) ? session : newTeacher();
}

/**
 * @param {Session} session
 * @returns {Promise<Listed[]>} The teacher's competitions, newest first.
 */
export const lessonsOf = async ({ teacher }) => (teacher ? (await api("/teachers/me/lessons")).lessons : []);

/**
 * @param {Session} session
 * @returns {Promise<ClassSummary[]>} Their own, and those that they help with.
 */
export const classesOf = async ({ teacher, helps }) => {
  /** @type {ClassSummary[]} */
  const classes = teacher || helps.length > 0 ? (await api("/classes")).classes : [];
  return classes.sort((a, b) => alphabetically(a.name, b.name));
};
