import { html, type Content } from '../../view/html';

/** Replaces what an element holds, if the plan has that element. */
export function fill(root: ParentNode, selector: string, content: Content): void {
  const element = root.querySelector(selector);
  if (element) element.innerHTML = String(html`${content}`);
}
