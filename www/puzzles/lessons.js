/** @import { Task } from "./attempt.js" */

/** @type {Task[]} The introduction to the push. */
export const LESSONS = [
  {
    link: "rules=push-up&moves=4434",
    title: "The push, 1 of 3",
    goal: "Your disc enters at the bottom and lifts the whole column. Push column 4.",
    column: 3,
    praise: "Every disc in the column rose by one row.",
  },
  {
    link: "rules=push-up&moves=34444445",
    title: "The push, 2 of 3",
    goal: "Column 4 is full, but it still takes a disc. Push it.",
    column: 3,
    praise: "A full column ejects its top disc.",
  },
  {
    link: "rules=push-up&moves=33445561",
    title: "The push, 3 of 3",
    goal: "A lifted disc can finish a line. Find the push that gives Red four in a row.",
    column: 5,
    praise: "You won by lifting. Take care: a push can finish your opponent’s line too.",
  },
];
