// Arrows, rings and crosses, in the notation of the service's diagram URLs.

import { FILES, RANKS } from "./fen.js";

/** @typedef {{arrows: string[], crosses: string[], check?: string, lastMove?: string}} Marks */

/** @type {Marks} */
export const NO_MARKS = { arrows: [], crosses: [] };

/**
 * @param {import("./api.js").Answer} answer
 * @returns {Marks}
 */
export function marksOf({ diagram, escapes = [], ruled_out = [] }) {
  // Where pieces share a square there is no diagram, but a knight still has its answer.
  if (!diagram) return { arrows: escapes.map((square) => `G${square}`), crosses: ruled_out.map(({ square }) => square) };
  const query = new URL(diagram, location.href).searchParams;
  const list = (/** @type {string} */ name) => query.get(name)?.split(",") ?? [];
  return { arrows: list("arrows"), crosses: list("squares"), check: list("check")[0], lastMove: list("lastMove")[0] };
}

/**
 * @param {string} className
 * @param {string} path
 * @param {string} transform
 */
function shape(className, path, transform) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", "path");
  element.setAttribute("class", className);
  element.setAttribute("d", path);
  element.setAttribute("transform", transform);
  return element;
}

/**
 * @param {Marks} marks
 * @param {boolean} flipped
 */
export function drawMarks({ arrows, crosses }, flipped) {
  const centre = (/** @type {string} */ square) =>
    [FILES.indexOf(square[0]), RANKS.indexOf(square[1])].map((index) => (flipped ? 7 - index : index) * 100 + 50);
  const arrow = (/** @type {string} */ code) => {
    const [x, y] = centre(code.slice(1, 3));
    if (code.length === 3) return shape(`ring ${code[0]}`, "M-44 0a44 44 0 1 0 88 0a44 44 0 1 0-88 0", `translate(${x} ${y})`);
    const [toX, toY] = centre(code.slice(3));
    const neck = Math.hypot(toX - x, toY - y) - 50;
    const degrees = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
    const outline = `M22 7.5a7.5 7.5 0 0 1 0-15H${neck}V-24l40 24-40 24V7.5Z`;
    return shape(`arrow ${code[0]}`, outline, `translate(${x} ${y}) rotate(${degrees})`);
  };
  const cross = (/** @type {string} */ square) => shape("cross", "M-17-17l34 34m0-34l-34 34", `translate(${centre(square)})`);
  return [...crosses.map(cross), ...arrows.map(arrow)];
}
