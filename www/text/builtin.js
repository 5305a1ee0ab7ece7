// What can be said before any catalogue is fetched. The build keeps only the board element's messages of it.
export { default } from "./languages/en.js";
