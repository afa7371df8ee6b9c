export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export function megabytes(bytes: number): string {
  return `${(bytes / 1e6).toFixed(bytes < 2e7 ? 1 : 0)} MB`;
}

/** Two numbers, with enough places to tell them apart. */
export function compared(first: number, second: number, least: number): [string, string] {
  const alike = first !== second && least < 6 && decimal(first, least) === decimal(second, least);
  return alike ? compared(first, second, least + 1) : [decimal(first, least), decimal(second, least)];
}

/** With a true minus sign and no negative zero. */
export function decimal(value: number, places = 2): string {
  return (Number(value.toFixed(places)) || 0).toFixed(places).replace("-", "−");
}
