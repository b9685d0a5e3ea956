import { createRequire } from "node:module";

const { icons } = createRequire(import.meta.url)("@iconify-json/game-icons/icons.json");

/** The ring, the highlight and the shade of each side's portraits. */
const SIDES = {
  hero: ["#95b9df", "#3f7fc4", "#1c3958"],
  foe: ["#d69a93", "#b5483a", "#51201a"],
  neutral: ["#cdbb93", "#a5843a", "#4a3b1a"],
};

/** Foundry's own artwork is not here, so each of its pictures is one of these. */
const standInFor = (path) =>
  /plants|flowers/.test(path) ? "/icons/neutral/herbs-bundle.svg" : "/icons/neutral/round-potion.svg";

/** `/icons/<name>.svg` is that icon from game-icons.net, in white. `/icons/<side>/<name>.svg` sets it on a disc. */
export function drawIcon(path) {
  if (/^\/icons\/(svg\/.*|.*\.webp)$/.test(path)) return drawIcon(standInFor(path));
  const [, side, name] = path.match(/^\/icons\/(?:(hero|foe|neutral)\/)?([\w-]+)\.svg$/) ?? [];
  const body = icons[name]?.body;
  if (!body) return undefined;
  const content = side ? onDisc(body, SIDES[side]) : body;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512" color="#fff">${content}</svg>`;
}

const onDisc = (body, [ring, highlight, shade]) => `
  <radialGradient id="disc" cx=".35" cy=".25" r=".9"><stop stop-color="${highlight}"/><stop offset="1" stop-color="${shade}"/></radialGradient>
  <circle cx="256" cy="256" r="244" fill="url(#disc)" stroke="${ring}" stroke-width="24"/>
  <g transform="translate(87 87) scale(.66)">${body}</g>`;
