export const squashed = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '');
export const wordsOf = (name: string): string[] => name.toLowerCase().match(/[a-z\d]{4,}/g) ?? [];
export const hasSeveralWords = (name: string): boolean => /[a-z\d][A-Z]|\w[-_./]\w/.test(name);

/** "spec", "ports" and "name" of ".spec.ports[*].name". An annotation's key is one segment. */
export const segmentsOf = (name: string): string[] =>
  name.includes('/')
    ? [name]
    : name
        .replace(/\[[^\]]*\]|\(\)/g, '')
        .split('.')
        .filter(Boolean);
