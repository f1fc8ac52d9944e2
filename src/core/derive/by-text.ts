/** Computes once for each distinct text. Pre-releases and backports repeat half of all notes word for word. */
export function memoizeByText<V>(compute: (text: string) => V): (text: string) => V {
  const known = new Map<string, V>();
  return (text) => {
    let value = known.get(text);
    if (value === undefined) known.set(text, (value = compute(text)));
    return value;
  };
}
