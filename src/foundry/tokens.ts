// Where creatures stand.

/** By dnd5e's reckoning, in which 1.5 metres are 5 feet. Any other unit is taken for feet. */
const FEET_IN: Record<string, number> = { m: 10 / 3, km: 10_000 / 3, mi: 5280 };

/** On the scene that the GM is looking at. */
export function tokensOf(actor: Actor): TokenDocument[] {
  return actor.getActiveTokens(false, true).filter((token) => token.actor === actor);
}

/** Between their nearest squares, as 5e measures it. */
export function feetBetween(a: TokenDocument, b: TokenDocument): number {
  const grid = a.parent?.grid;
  if (!grid || a.parent !== b.parent) return Infinity;
  const nearestSquare = (token: TokenDocument, other: TokenDocument): { x: number; y: number; elevation: number } => {
    const along = (axis: "x" | "y", extent: "width" | "height"): number => {
      const last = token[axis] + Math.max(0, token[extent] - 1) * grid.size;
      return Math.max(token[axis], Math.min(other[axis], last)) + grid.size / 2;
    };
    return { x: along("x", "width"), y: along("y", "height"), elevation: token.elevation };
  };
  const { distance } = grid.measurePath([nearestSquare(a, b), nearestSquare(b, a)], {});
  return Math.round(distance * (FEET_IN[grid.units] ?? 1));
}
