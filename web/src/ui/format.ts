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
