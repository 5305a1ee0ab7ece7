/** Prints the median, the 95th percentile and the worst of some milliseconds, and gives the median. */
export function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const [median, high, worst] = [0.5, 0.95, 1].map((part) => sorted[Math.round(part * (sorted.length - 1))]);
  console.log(
    `${name}: ${[median, high, worst].map((time) => time.toFixed(1)).join(" / ")} ms (${times.length})`,
  );
  return median;
}
