export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(bytes < 2e7 ? 1 : 0)} MB`;
}

/** With a true minus sign and no negative zero. */
export function decimal(value: number, places = 2): string {
  return (Number(value.toFixed(places)) || 0).toFixed(places).replace("-", "−");
}

/** A probability, which is never shown as a certainty. */
export function chance(probability: number): string {
  return percent(Math.min(0.99, Math.max(0.01, probability)));
}
