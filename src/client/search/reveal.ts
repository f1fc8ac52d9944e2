/** How long the browser may work on one frame of cards. */
const FRAME_BUDGET_MS = 12;
const FEWEST_PER_FRAME = 3;

/** Learnt from the last frame: a laptop lays out a page of cards at once, a slow phone a few at a time. */
let perFrame = FEWEST_PER_FRAME;

/** Resolves once the next frame is painted, with the time that it took to lay out and paint. */
const nextPaint = (): Promise<number> =>
  new Promise((resolve) =>
    requestAnimationFrame(() => {
      const start = performance.now();
      setTimeout(() => resolve(performance.now() - start));
    }),
  );

/** Shows new cards from the top down, so that the first are seen sooner and no frame blocks the next key. */
export async function reveal(cards: HTMLElement[]): Promise<void> {
  for (const card of cards) card.hidden = true;
  do {
    const batch = cards.splice(0, perFrame);
    for (const card of batch) card.hidden = false;
    const spent = await nextPaint();
    // A frame has a cost of its own, so one with few cards says little.
    if (batch.length === perFrame || spent > FRAME_BUDGET_MS)
      perFrame = Math.max(
        FEWEST_PER_FRAME,
        Math.floor((batch.length * FRAME_BUDGET_MS) / Math.max(spent, 1)),
      );
  } while (cards.some((card) => card.isConnected));
}
