// What the name of a file or folder says about its contents.

/** The source of a case-insensitive pattern for the words that changelogs are named with. */
export const CHANGELOG_WORD = 'change[-_ ]?logs?|changes|history|news|rel(?:ease)?[-_ ]?notes?|releases';

const CHANGELOG_NAME = new RegExp(`^(?:${CHANGELOG_WORD})(.?)`, 'i');
const BARE_CHANGELOG_NAME = new RegExp(
  `^(?:changelog(?:[-_]\\w+(?:\\.\\d+)*)?|${CHANGELOG_WORD})(?:\\.debian)?$`,
  'i',
);
const NOTES_FOLDER = new RegExp(`^(?:${CHANGELOG_WORD}|notes|newsfragments|unreleased)(?:\\.d)?$`, 'i');
const PLAN_NAME =
  /(?:^|[-_. ])(?:to-?dos?|road-?map|backlog|plans?|planning|ideas|wish-?list|private|internal|confidential|embargo(?:ed)?|secret|unpublished|milestones|meetings?|minutes)(?:[-_. ]|$)/i;
const PRIVATE_FOLDER =
  /^_?(?:drafts?|wip|private|internal|secret|unpublished|confidential|embargo(?:ed)?|plans|planning|roadmap|to-?dos?|meetings?|scratch|te?mp)$/i;
const TEST_FOLDER = /^_{0,2}(?:fixtures?|tests?|test[-_]?(?:data|fixtures))_{0,2}$/i;
const VENDOR_FOLDER =
  /^_?(?:vendor(?:ed)?|(?:third|3rd)[-_]?party|(?:site|dist)-packages|venv|bower_components)$/i;
/** Site generators do not publish a page whose name starts with an underscore. */
const DRAFT_NAME = /(?:^|[-_. (])(?:draft|wip)(?:[-_. )]|$)|^_(?!index\b)/i;
const MANUAL_NAME = /^(?:readme|_?index|contributing|licen[cs]e|security|code.of.conduct|owners|template)/i;

export const baseName = (file: string): string => file.slice(file.lastIndexOf('/') + 1);

/** The folder that holds a file, without the path to it. Empty at the top. */
export const folderName = (file: string): string => file.split('/').at(-2) ?? '';

/** "CHANGELOG.md" and "docs/release-notes-2.4.txt", but not "newsletter.md". */
export function isNamedAsChangelog(file: string): boolean {
  const nextLetter = CHANGELOG_NAME.exec(baseName(file))?.[1];
  return nextLetter !== undefined && !/[a-z]/.test(nextLetter);
}

export const isNotesFolder = (name: string): boolean => NOTES_FOLDER.test(name);

/** "README.md", "CONTRIBUTING.md": about the project, and not about a release. */
export const isNamedAsManual = (file: string): boolean => MANUAL_NAME.test(baseName(file));

/** "TODO.md", "CHANGELOG.internal.md": about what has not shipped, or not for everyone. */
export const isNamedAsPlan = (file: string): boolean => PLAN_NAME.test(baseName(file));

/** "CHANGELOG.draft.md", "_v2.0.0.md". */
export const isNamedAsDraft = (file: string): boolean => DRAFT_NAME.test(baseName(file));

/** Why nothing in a folder of this name is the project's to publish. Null for any other folder. */
export function reasonToLeaveOut(folder: string): string | null {
  if (PRIVATE_FOLDER.test(folder)) return 'its name says that it is not for readers';
  if (TEST_FOLDER.test(folder)) return 'it holds tests';
  return VENDOR_FOLDER.test(folder) ? "it holds other projects' code" : null;
}

export const isYamlName = (file: string): boolean => /\.ya?ml$/i.test(file);

/** A format that notes are kept in elsewhere, and that is not read as notes here. */
export const isOtherNotesFormat = (file: string): boolean =>
  /\.(?:adoc|asciidoc|org|textile|pod|texi|xml|toml|ya?ml)$/i.test(file);

export const isDataName = (file: string): boolean => /\.json$/i.test(file) || isYamlName(file);

const FRAGMENT_NAME =
  /^([\w+.-]+?)\.(feature|bugfix|doc|docs|removal|misc|trivial|vendor|process|packaging|contrib|breaking|deprecation|security|improvement|enhancement|performance|change|added|changed|deprecated|removed|fixed|fix|bug|feat)(?:\.\d+)?(?:\.(?:md|rst|txt))?$/;

/** The parts of a name such as "123.bugfix.rst", which towncrier gives to a pending note. */
export function newsFragmentOf(file: string): { issue: string; type: string } | null {
  const [name = '', issue = '', type = ''] = FRAGMENT_NAME.exec(baseName(file)) ?? [];
  // "login.feature" is as likely to be a test, and "1.doc" a document.
  const isSure = /^(?:\d+$|\+)/.test(issue) ? !name.endsWith('.doc') : isNotesFolder(folderName(file));
  return name && (isSure || /(?:^|\/)newsfragments\//.test(file)) ? { issue, type } : null;
}

/** Whether a file of this name can hold notes or records in a format that is read. */
export const isReadableName = (file: string): boolean =>
  /\.(?:md|markdown|mdx|txt|rst)$/i.test(file) ||
  newsFragmentOf(file) !== null ||
  isDataName(file) ||
  BARE_CHANGELOG_NAME.test(baseName(file));
