// Does nothing, and goes once the page no longer includes it.
export {};
