import { DomUtils, parseDocument } from 'htmlparser2';
import { SaxesParser } from 'saxes';

/** Checks the text with a strict XML parser, and returns a way to get its elements by name. */
export function readXml(text: string) {
  new SaxesParser({ xmlns: true }).write(text).close();
  const document = parseDocument(text, { xmlMode: true });
  const elements = (name: string) => DomUtils.getElementsByTagName(name, document);
  const texts = (name: string, parent?: string) =>
    DomUtils.getElementsByTagName(name, parent ? elements(parent) : document).map(DomUtils.textContent);
  return { elements, texts };
}
