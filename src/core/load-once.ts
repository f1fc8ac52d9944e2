/** Loads each key once. A failure is forgotten, so that the next call tries again. */
export function loadOnce<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loads = new Map<Key, Promise<Value>>();
  return (key) => {
    let loading = loads.get(key);
    if (!loading) {
      loads.set(key, (loading = load(key)));
      loading.catch(() => loads.delete(key));
    }
    return loading;
  };
}
