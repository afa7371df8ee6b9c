export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(bytes < 2e7 ? 1 : 0)} MB`;
}

/** Two decimals, with a true minus sign and no negative zero. */
export function decimal(value: number): string {
  return value.toFixed(2).replace("-0.00", "0.00").replace("-", "−");
}
