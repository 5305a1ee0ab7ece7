/** @import { Key } from "./text/say.js" */
import { say } from "./text/say.js";

/**
 * A new element. Strings among the children stay text.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Partial<HTMLElementTagNameMap[K]> & { [attribute: `${string}-${string}`]: string }} properties
 *   A name with a hyphen is an attribute.
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[K]}
 */
export function create(tag, properties, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.includes("-") || name === "role") element.setAttribute(name, String(value));
    else Reflect.set(element, name, value);
  }
  element.append(...children);
  return element;
}

/**
 * @param {Key} key
 * @param {() => void} onclick
 */
export const button = (key, onclick, className = "") =>
  create("button", { type: "button", className, onclick }, say(key));

/**
 * A button for what cannot be undone, which acts at the second press.
 * @type {(key: Key, question: Key, act: () => void, className?: string) => HTMLButtonElement}
 */
export function sureButton(key, question, act, className) {
  let isArmed = false;
  /** @param {boolean} armed */
  const arm = (armed) => {
    isArmed = armed;
    setText(element, say(armed ? question : key));
  };
  const press = () => {
    arm(!isArmed);
    if (!isArmed) act();
  };
  const element = button(key, press, className);
  element.addEventListener("blur", () => arm(false));
  return element;
}

/** @type {WeakMap<Element, string>} The browser may have translated what an element shows. */
const texts = new WeakMap();

/**
 * Sets an element's text only if it is new, so that screen readers do not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (texts.get(element) !== text) element.textContent = text;
  texts.set(element, text);
}

/**
 * Unlike `disabled`, `aria-disabled` keeps the keyboard's focus on a button.
 * @param {Element} element
 * @param {"pressed" | "checked" | "disabled" | "current" | "label"} name
 * @param {boolean | string} value
 */
export function setAria(element, name, value) {
  if (element.getAttribute(`aria-${name}`) !== String(value))
    element.setAttribute(`aria-${name}`, String(value));
}
