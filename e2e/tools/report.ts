/** Prints one figure. A missed target makes the whole run fail, once everything is printed. */
export function report(what: string, figure: string, met?: boolean): void {
  console.log(`${what.padEnd(44)}${figure}${met === false ? "  MISSED" : ""}`);
  if (met === false) process.exitCode = 1;
}
