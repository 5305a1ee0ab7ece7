/** The build gives the styles as text. */
declare const css: string;
export default css;
